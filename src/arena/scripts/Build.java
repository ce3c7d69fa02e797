// Compiles a bot, and prints the name of the class to start. It reads the bot's file name.
// Unlike javac, it lets a public class lie in a file of any name.

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

class Build {
    static final int NOT_COMPILED = 65;
    static final int NO_MAIN = 66;

    public static void main(String[] args) throws IOException {
        File bot = new File(new Scanner(System.in, "UTF-8").nextLine());
        // On the source path, a bot called Scanner.java would hide Java's own class.
        List<String> options = List.of("-d", args[0], "-cp", ".", "-sourcepath", args[0], "-proc:none");
        List<Source> sources = new ArrayList<>(List.of(new Source(bot)));
        List<Diagnostic<?>> errors = build(sources, options);

        // Only now, so that a file which the bot does not need cannot break it.
        addOthers(Path.of("."), bot, sources);
        for (Diagnostic<?> error : sources.size() > 1 ? build(sources, options) : errors) {
            System.err.println(error);
        }
        System.exit(NOT_COMPILED);
    }

    static void addOthers(Path folder, File bot, List<Source> sources) {
        for (File each : folder.toFile().listFiles()) {
            File file = each.toPath().normalize().toFile();
            if (file.isDirectory() && !file.getName().startsWith(".")) {
                addOthers(file.toPath(), bot, sources);
            } else if (file.getName().endsWith(".java") && !file.equals(bot)) {
                sources.add(new Source(file));
            }
        }
    }

    /** Returns only if there are errors. */
    static List<Diagnostic<?>> build(List<Source> sources, List<String> options) throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, sources);
        CompilationUnitTree unit = task.parse().iterator().next();
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        String mainClass = mainClass(unit.getTypeDecls(), prefix);
        // After a slip of syntax, the later errors would only follow from it.
        if (errors(found).isEmpty()) {
            task.generate();
        }
        if (errors(found).isEmpty()) {
            if (mainClass == null) {
                System.exit(NO_MAIN);
            }
            System.out.println("main=" + mainClass);
            System.exit(0);
        }
        return errors(found);
    }

    static List<Diagnostic<?>> errors(DiagnosticCollector<JavaFileObject> found) {
        List<Diagnostic<?>> errors = new ArrayList<>();
        for (Diagnostic<?> each : found.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(each);
            }
        }
        return errors;
    }

    /** Of the classes with a main method, the public one or else the first. */
    static String mainClass(List<? extends Tree> trees, String prefix) {
        String chosen = null;
        for (Tree tree : trees) {
            if (tree instanceof ClassTree) {
                ClassTree type = (ClassTree) tree;
                String name = prefix + type.getSimpleName();
                String found = hasMain(type) ? name : mainClass(type.getMembers(), name + "$");
                boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
                if (found != null && (chosen == null || isPublic)) {
                    chosen = found;
                }
            }
        }
        return chosen;
    }

    static boolean hasMain(ClassTree type) {
        for (Tree member : type.getMembers()) {
            if (member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main")) {
                return true;
            }
        }
        return false;
    }

    static class Source extends SimpleJavaFileObject {
        Source(File file) {
            super(file.toURI(), Kind.SOURCE);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            return Files.readString(new File(uri).toPath());
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }
}
