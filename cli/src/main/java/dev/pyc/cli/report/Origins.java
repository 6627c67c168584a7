package dev.pyc.cli.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.pyc.api.ast.AstDump;
import dev.pyc.api.ast.Node;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenDump;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits each stage's result into rows, and works out which line of the script each row came from. */
final class Origins {
    private static final Pattern TYPED_MODULE = Pattern.compile("^# module (\\S+)");
    private static final Pattern TYPED_LINES = Pattern.compile("  # lines? (\\d+(?:, \\d+)*)");
    private static final Pattern MIR_LINE = Pattern.compile("^ +line (\\d+)");
    private static final Pattern METADATA = Pattern.compile("(?m)^!(\\d+) = (?:distinct )?(!DI.*)$");
    private static final Pattern LOCATION_USE = Pattern.compile(", !dbg !(\\d+)");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{XDigit}{2})");

    private Origins() {}

    static List<Row> ofTokens(List<Token> tokens) {
        return tokens.stream()
                .map(token -> new Row(
                        TokenDump.dump(List.of(token)).stripTrailing(),
                        token.span().line()))
                .toList();
    }

    /** One row for each node, indented by its depth. */
    static List<Row> ofTree(Node root) {
        List<Row> rows = new ArrayList<>();
        addNode(root, 0, rows);
        return rows;
    }

    private static void addNode(Node node, int depth, List<Row> rows) {
        rows.add(new Row(
                "  ".repeat(depth) + AstDump.dumpShallow(node),
                depth == 0 ? 0 : node.span().line()));
        node.children().forEach(child -> addNode(child, depth + 1, rows));
    }

    static List<Row> ofTypes(String text) {
        List<Row> rows = new ArrayList<>();
        boolean inScript = true;
        List<Integer> lines = List.of();
        for (String row : text.lines().toList()) {
            Matcher module = TYPED_MODULE.matcher(row);
            inScript = module.find() ? module.group(1).equals("__main__") : inScript;
            Matcher named = TYPED_LINES.matcher(row);
            if (named.find()) {
                lines = Splitter.on(", ")
                        .splitToStream(named.group(1))
                        .map(Integer::valueOf)
                        .toList();
            } else if (row.isBlank()) {
                lines = List.of();
            }
            rows.add(new Row(row, inScript ? lines : List.of()));
        }
        return rows;
    }

    /** An instruction belongs to the last {@code line} above it, and there to the innermost line of the script. */
    static List<Row> ofMir(String text, String script) {
        List<Row> rows = new ArrayList<>();
        Pattern inlinedFromScript = Pattern.compile("^ +line .*\"" + Pattern.quote(script) + "\" (\\d+)");
        boolean inScript = false;
        int line = 0;
        for (String row : text.lines().toList()) {
            if (row.startsWith("func ")) {
                inScript = unescape(row).endsWith(" from \"" + script + "\" {");
                line = 0;
            }
            line = numberIn(row, MIR_LINE, line);
            line = row.contains(" in ") ? numberIn(unescape(row), inlinedFromScript, line) : line;
            rows.add(new Row(row, inScript && row.startsWith(" ") ? line : 0));
        }
        return rows;
    }

    /** The text must have debug locations. They are used and then left out. */
    static List<Row> ofLlvm(String text, String script) {
        List<Row> rows = new ArrayList<>();
        for (String module : Splitter.onPattern("(?m)^(?=; ModuleID)").split(text)) {
            Map<Integer, String> metadata = new HashMap<>();
            METADATA.matcher(module).results().forEach(m -> metadata.put(Integer.valueOf(m.group(1)), m.group(2)));
            for (String row : module.lines().filter(row -> !row.startsWith("!")).toList()) {
                int line = lineOf(metadata.getOrDefault(numberIn(row, LOCATION_USE, -1), ""), metadata, script);
                rows.add(new Row(LOCATION_USE.matcher(row).replaceAll(""), line));
            }
        }
        return rows;
    }

    /** Code that was inlined from another file counts as its caller's line. */
    private static int lineOf(String location, Map<Integer, String> metadata, String script) {
        if (location.isEmpty()) {
            return 0;
        }
        String file = follow(follow(location, "scope", metadata), "file", metadata);
        return unescape(file).contains("filename: \"" + new String(script.getBytes(UTF_8), ISO_8859_1) + "\"")
                ? numberIn(location, Pattern.compile("line: (\\d+)"), 0)
                : lineOf(follow(location, "inlinedAt", metadata), metadata, script);
    }

    private static String follow(String node, String field, Map<Integer, String> metadata) {
        return metadata.getOrDefault(numberIn(node, Pattern.compile(field + ": !(\\d+)"), -1), "");
    }

    /** MIR writes an unusual character of a string as a backslash and two hex digits, and LLVM a byte of UTF-8. */
    private static String unescape(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(
                        digits -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(digits.group(1), 16))));
    }

    private static int numberIn(String text, Pattern pattern, int otherwise) {
        Matcher matcher = pattern.matcher(text);
        return matcher.find() ? Integer.parseInt(matcher.group(1)) : otherwise;
    }
}
