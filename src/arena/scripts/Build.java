// Compiles one student's work after another, from the folder "sources" into "classes". It reads a
// class's name, or "main", and the file to find it in. After "parlor=" it answers "class NAME",
// "missing", or "errors", of which the first is then in the file of that name.
// Unlike javac, it lets a public class lie in a file of any name, and a package in any folder.

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

class Build {
    static final Path SOURCES = Path.of("sources");
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    // On the source path, a bot called Scanner.java would hide Java's own class. Joining strings
    // in the old way spares each bot some of its start.
    static final List<String> OPTIONS = List.of(
            "-d", "classes", "-cp", "sources", "-sourcepath", "classes", "-proc:none",
            "-XDstringConcat=inline");

    final DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    final JavacTask task;
    final List<CompilationUnitTree> units = new ArrayList<>();

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream output = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        output.println("parlor=ready");
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.split(" ", 2);
            try (StandardJavaFileManager manager = JAVAC.getStandardFileManager(null, null, null)) {
                output.println("parlor=" + answer(manager, words[0], SOURCES.resolve(words[1])));
            }
        }
    }

    static String answer(StandardJavaFileManager manager, String wanted, Path main) throws IOException {
        Build build = new Build(manager, List.of(main));
        CompilationUnitTree unit = build.units.get(0);
        String name = find(wanted, unit.getTypeDecls(), packageOf(unit));
        List<String> errors = build.generate();
        // Only now, so that a file which is not needed cannot break it.
        List<Path> files = errors.isEmpty() ? List.of(main) : needed(manager, main);
        if (files.size() > 1) {
            errors = new Build(manager, files).generate();
        }
        if (!errors.isEmpty()) {
            Files.write(Path.of("errors"), errors.subList(0, 1));
            return "errors";
        }
        return name == null ? "missing" : "class " + name;
    }

    Build(StandardJavaFileManager manager, List<Path> files) throws IOException {
        List<Source> sources = files.stream().map(Source::new).collect(Collectors.toList());
        task = (JavacTask) JAVAC.getTask(null, manager, found, OPTIONS, null, sources);
        task.parse().forEach(units::add);
    }

    List<String> generate() throws IOException {
        // After a slip of syntax, the later errors would only follow from it.
        if (errors().isEmpty()) {
            task.generate();
        }
        return errors();
    }

    List<String> errors() {
        return found.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .map(Object::toString)
                .collect(Collectors.toList());
    }

    /** The main file, and those that declare a class which a needed file names. */
    static List<Path> needed(StandardJavaFileManager manager, Path main) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(SOURCES)) {
            files = all.filter(file -> file.toString().toLowerCase().endsWith(".java") && Files.isRegularFile(file))
                    .sorted(nearestTo(main))
                    .collect(Collectors.toList());
        }
        List<CompilationUnitTree> units = new Build(manager, files).units;
        Map<String, List<Integer>> homes = homes(files, units);
        List<Integer> needed = new ArrayList<>(List.of(0));
        Set<Integer> seen = new HashSet<>(needed);
        for (int done = 0; done < needed.size(); done++) {
            for (String name : namesIn(units.get(needed.get(done)))) {
                homes.getOrDefault(name, List.of()).stream().filter(seen::add).forEach(needed::add);
            }
        }
        return needed.stream().map(files::get).collect(Collectors.toList());
    }

    static Comparator<Path> nearestTo(Path main) {
        return Comparator.comparing((Path file) -> !file.equals(main))
                .thenComparing(file -> main.relativize(file).getNameCount())
                .thenComparing(Comparator.naturalOrder());
    }

    /**
     * For a class's name, the file that declares it in each package. Of two, that is the main file,
     * or else the one named after the class, or else the first.
     */
    static Map<String, List<Integer>> homes(List<Path> files, List<CompilationUnitTree> units) {
        Map<String, List<Integer>> homes = new HashMap<>();
        Set<String> taken = new HashSet<>();
        for (boolean anyFile : List.of(false, true)) {
            for (int index = 0; index < units.size(); index++) {
                for (ClassTree type : classes(units.get(index).getTypeDecls())) {
                    String name = type.getSimpleName().toString();
                    boolean fits = anyFile || index == 0 || files.get(index).endsWith(name + ".java");
                    if (fits && taken.add(packageOf(units.get(index)) + name)) {
                        homes.computeIfAbsent(name, key -> new ArrayList<>()).add(index);
                    }
                }
            }
        }
        return homes;
    }

    static Set<String> namesIn(CompilationUnitTree unit) {
        Set<String> names = new HashSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitIdentifier(IdentifierTree tree, Void nothing) {
                names.add(tree.getName().toString());
                return null;
            }

            @Override
            public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
                names.add(tree.getIdentifier().toString());
                return super.visitMemberSelect(tree, nothing);
            }
        }.scan(unit, null);
        return names;
    }

    /** Of the classes that have this name, or a main method, the public one or else the first. */
    static String find(String wanted, List<? extends Tree> trees, String prefix) {
        String chosen = null;
        for (ClassTree type : classes(trees)) {
            String name = prefix + type.getSimpleName();
            boolean fits = wanted.equals("main") ? hasMain(type) : type.getSimpleName().contentEquals(wanted);
            String found = fits ? name : find(wanted, type.getMembers(), name + "$");
            boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
            if (found != null && (chosen == null || isPublic)) {
                chosen = found;
            }
        }
        return chosen;
    }

    static boolean hasMain(ClassTree type) {
        return type.getMembers().stream()
                .anyMatch(member -> member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main"));
    }

    static List<ClassTree> classes(List<? extends Tree> trees) {
        return trees.stream().filter(ClassTree.class::isInstance).map(ClassTree.class::cast).collect(Collectors.toList());
    }

    static String packageOf(CompilationUnitTree unit) {
        return unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    }

    static class Source extends SimpleJavaFileObject {
        final Path file;

        Source(Path file) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public String getName() {
            return SOURCES.relativize(file).toString();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
            return Files.readString(file);
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
        }
    }
}
