package dev.pyc.api.mir;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of MIR text, and a position in them. A comment runs from {@code ;} to the end of its line. */
final class MirTokens {
    private static final Pattern TOKEN = Pattern.compile(";.*|\"[^\"]*\"|->|-?[\\w.]+(?:(?<=\\dE)-\\d+)?|\\S");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{XDigit}{2})");

    private record Token(String text, Span at) {}

    private final SourceFile file;
    private final List<Token> tokens = new ArrayList<>();
    private int position;

    MirTokens(SourceFile file) {
        this.file = file;
        for (int line = 1; line <= file.lineCount(); line++) {
            for (Matcher match = TOKEN.matcher(file.line(line)); match.find(); ) {
                if (!match.group().startsWith(";")) {
                    tokens.add(new Token(match.group(), new Span(line, match.start(), line, match.end())));
                }
            }
        }
        tokens.add(new Token("", Span.at(Math.max(1, file.lineCount()), 0)));
    }

    boolean atEnd() {
        return at("");
    }

    boolean at(String text) {
        return tokens.get(position).text().equals(text);
    }

    boolean atString() {
        return tokens.get(position).text().startsWith("\"");
    }

    String next() {
        if (atEnd()) {
            throw error(position, "the text ends too soon");
        }
        return tokens.get(position++).text();
    }

    boolean accept(String text) {
        boolean found = at(text);
        position += found ? 1 : 0;
        return found;
    }

    void expect(String text) {
        if (!accept(text)) {
            throw error(position, "expected '" + text + "'");
        }
    }

    String name() {
        return matching("[A-Za-z_][\\w.]*", "a name");
    }

    int integer() {
        return Integer.parseInt(matching("-?\\d{1,9}", "a number"));
    }

    int label() {
        return Integer.parseInt(matching("b\\d{1,7}", "a label such as b1").substring(1));
    }

    String string() {
        String quoted = matching("\".*\"", "a string");
        return ESCAPE.matcher(quoted.substring(1, quoted.length() - 1))
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    <E extends Enum<E>> E choice(Class<E> options) {
        String word = next();
        for (E option : options.getEnumConstants()) {
            if (option.name().equalsIgnoreCase(word)) {
                return option;
            }
        }
        throw errorAtLast("'" + word + "' is not a known " + options.getSimpleName());
    }

    private String matching(String pattern, String description) {
        String text = next();
        if (!text.matches(pattern)) {
            throw errorAtLast("expected " + description);
        }
        return text;
    }

    CompileError errorAtLast(String message) {
        return error(position - 1, message);
    }

    private CompileError error(int index, String message) {
        return new CompileError(
                Diagnostic.error("mir-syntax", file, tokens.get(index).at(), message));
    }
}
