package dev.pyc.api.token;

import dev.pyc.api.ast.PyString;
import java.util.List;

/** Prints tokens one to a line: position, kind and text. */
public final class TokenDump {
    private TokenDump() {}

    /** Every line ends with a line break. */
    public static String dump(List<Token> tokens) {
        StringBuilder out = new StringBuilder();
        for (Token token : tokens) {
            out.append("%-15s %-15s %s\n"
                    .formatted(
                            token.span(),
                            token.kind(),
                            PyString.of(token.text()).repr()));
        }
        return out.toString();
    }
}
