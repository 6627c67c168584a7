package dev.pyc.api.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the compiler knows about the runtime's functions and methods: one row each, in {@code natives.txt}, which also
 * explains the notation. Inference reads the types, and lowering the symbol.
 */
public final class NativeTable {
    /** A type as a row writes it: a name with arguments. {@code |} is the name of a union. */
    public record Term(String name, List<Term> arguments) {}

    /** @param keyword empty if it can only be passed by position */
    public record Parameter(String keyword, Term pattern, boolean isOptional) {}

    /** The C function behind a row, which takes {@code arity} Values, with null for those that are left out. */
    public record Entry(String symbol, int arity) {}

    /**
     * @param parameters null for a value that is not called; a method's exclude the receiver
     * @param repeats whether the last parameter takes any number of arguments
     */
    public record Row(
            String name,
            @Nullable List<Parameter> parameters,
            boolean repeats,
            Term result,
            @Nullable Entry entry) {

        private boolean accepts(int positional, List<String> keywords) {
            if (parameters == null || (positional > parameters.size() && !repeats)) {
                return false;
            }
            int named = 0;
            for (int i = positional; i < parameters.size(); i++) {
                boolean isPassed = keywords.contains(parameters.get(i).keyword());
                named += isPassed ? 1 : 0;
                if (!isPassed && !parameters.get(i).isOptional()) {
                    return false;
                }
            }
            return named == keywords.size() || repeats;
        }
    }

    private static final NativeTable STANDARD = new NativeTable();

    private final Map<String, List<String>> lines = new HashMap<>();
    private final Map<String, List<Row>> rows = new HashMap<>();
    private final Map<String, List<String>> typeParameters = new HashMap<>();

    private NativeTable() {
        List<String> owners = List.of("");
        for (String line : (resource("natives.txt") + resource("library-natives.txt"))
                .lines()
                .toList()) {
            if (line.startsWith("class ") || line.startsWith("module ")) {
                owners = section(line.substring(line.indexOf(' ') + 1));
            } else if (!line.isBlank() && !line.startsWith("#")) {
                index(owners, line.strip());
            }
        }
    }

    public static NativeTable standard() {
        return STANDARD;
    }

    private List<String> section(String heading) {
        List<String> prefixes = new ArrayList<>();
        for (Term owner : new RowParser(heading).terms()) {
            prefixes.add(owner.name().equals("builtins") ? "" : owner.name() + ".");
            typeParameters.put(
                    owner.name(), owner.arguments().stream().map(Term::name).toList());
        }
        return prefixes;
    }

    private void index(List<String> owners, String line) {
        int end = 0;
        while (line.charAt(end) != '(' && line.charAt(end) != ':') {
            end++;
        }
        for (String owner : owners) {
            for (String name : line.substring(0, end).strip().split(" ", -1)) {
                lines.computeIfAbsent(owner + name, _ -> new ArrayList<>()).add(line.substring(end));
            }
        }
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(NativeTable.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Set<String> names() {
        return lines.keySet();
    }

    /** The rows for a name such as {@code len}, {@code list.pop} or {@code math.sqrt}. */
    public synchronized List<Row> rows(String name) {
        return rows.computeIfAbsent(
                name,
                _ -> lines.getOrDefault(name, List.of()).stream()
                        .map(line -> new RowParser(line).row(name))
                        .toList());
    }

    /** The first row that fits a call. */
    public @Nullable Row find(String name, int positional, List<String> keywords) {
        for (Row row : rows(name)) {
            if (row.accepts(positional, keywords)) {
                return row;
            }
        }
        return null;
    }

    /** The C function for a call with so many positional arguments, if it has one. */
    public @Nullable Entry entry(String name, int positional) {
        Row row = find(name, positional, List.of());
        return row == null ? null : row.entry();
    }

    /** The names of a built-in class's type parameters, in the order of its {@link Atom.Container#places}. */
    public List<String> typeParameters(String className) {
        return typeParameters.getOrDefault(className, List.of());
    }
}
