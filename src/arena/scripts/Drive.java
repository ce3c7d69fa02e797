// Makes the calls on a student's class that Parlor asks for, and says what came of each. Its
// arguments are the folder of classes and the class's name. board/call.rs has the protocol.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Drive {
    static final int LONGEST_REPLY = 10_000;
    static final int CHANGED = 9;

    final URL[] folders;
    final String name;
    final Object[] games = new Object[2];
    final List<int[]> arguments = new ArrayList<>();
    Class<?> type;
    Object board;

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        PrintStream ignored = new PrintStream(OutputStream.nullOutputStream());
        System.setIn(InputStream.nullInputStream());
        System.setOut(ignored);
        System.setErr(ignored);
        Drive drive = new Drive(args[0], args[1]);
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            StringBuilder said = new StringBuilder("\n");
            for (String call : line.split(" ")) {
                String reply = drive.reply(call.split(":"));
                said.append("parlor").append(reply).append('\n');
                if (reply.startsWith("!")) {
                    break;
                }
            }
            replies.write(said.toString().getBytes(StandardCharsets.UTF_8));
            replies.flush();
        }
        // The student may have left a thread running.
        System.exit(0);
    }

    Drive(String folder, String name) throws IOException {
        this.folders = new URL[] {Path.of(folder).toUri().toURL(), Path.of(".").toUri().toURL()};
        this.name = name;
    }

    String reply(String[] call) {
        String reply;
        try {
            reply = "=" + written(obey(call));
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            reply = "!" + told(thrown.getCause());
        } catch (NoSuchMethodException missing) {
            reply = "!failed, since the class has no " + missing.getMessage();
        } catch (Throwable thrown) {
            reply = "!" + told(thrown);
        }
        return reply.substring(0, Math.min(reply.length(), LONGEST_REPLY)).replace('\n', ' ');
    }

    Object obey(String[] call) throws ReflectiveOperationException {
        int game = call.length > 1 ? Integer.parseInt(call[1]) : 0;
        switch (call[0]) {
            case "load":
                // With a loader of its own, the class has new static fields.
                type = Class.forName(name, true, new URLClassLoader(folders, ClassLoader.getPlatformClassLoader()));
                return null;
            case "new":
                arguments.clear();
                games[game] = constructor().newInstance(argument(call[2]));
                return null;
            case "guess":
                return method("guess", "boolean guess(int[] guess)", int[].class).invoke(games[game], argument(call[2]));
            case "board":
                board = method("gameBoard", "int[][] gameBoard()").invoke(games[game]);
                return board;
            case "arguments":
                return arguments.toArray();
            case "change-rows":
                int[][] rows = (int[][]) board;
                rows[0] = rows[0].clone();
                change(List.<int[]>of(rows[0]));
                return null;
            case "change-cells":
                change(Arrays.asList((int[][]) board));
                return null;
            default:
                change(arguments);
                return null;
        }
    }

    Object argument(String digits) {
        int[] argument = new int[digits.length()];
        for (int place = 0; place < argument.length; place++) {
            argument[place] = digits.charAt(place) - '0';
        }
        arguments.add(argument);
        return argument;
    }

    static void change(List<int[]> arrays) {
        for (int[] array : arrays) {
            Arrays.fill(array, CHANGED);
        }
    }

    Constructor<?> constructor() throws NoSuchMethodException {
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            throw new NoSuchMethodException("constructor that works alone, as it lies inside another class. Move it out");
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(int[].class);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException missing) {
            throw new NoSuchMethodException(
                    "constructor " + type.getSimpleName() + "(int[] code). A constructor has no void or other type before its name");
        }
    }

    Method method(String name, String heading, Class<?>... parameters) throws NoSuchMethodException {
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            try {
                Method method = each.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException inherited) {
                continue;
            }
        }
        throw new NoSuchMethodException("method " + heading);
    }

    /** As JSON, if it is of a type that was asked for. */
    static String written(Object value) {
        return value instanceof Object[] ? Arrays.deepToString((Object[]) value)
                : value instanceof int[] ? Arrays.toString((int[]) value)
                : String.valueOf(value);
    }

    static String told(Throwable thrown) {
        String message = thrown.getMessage() == null ? "" : " (" + thrown.getMessage() + ")";
        String told = "threw " + thrown.getClass().getSimpleName() + message;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null && frame.getClassLoaderName() == null && frame.getFileName() != null) {
                return told + " on line " + frame.getLineNumber() + " of " + frame.getFileName();
            }
        }
        return told;
    }
}
