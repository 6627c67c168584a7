package dev.pyc.api.types;

import dev.pyc.api.types.NativeTable.Entry;
import dev.pyc.api.types.NativeTable.Parameter;
import dev.pyc.api.types.NativeTable.Row;
import dev.pyc.api.types.NativeTable.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one line of {@code natives.txt}. */
final class RowParser {
    private final String text;
    private int position;

    RowParser(String text) {
        this.text = text;
    }

    // row: ':' term | '(' parameter,* ['*'] ')' '->' term ['=' SYMBOL '/' ARITY]
    Row row(String name) {
        if (accept(":")) {
            return new Row(name, null, false, term(), null);
        }
        expect("(");
        List<Parameter> parameters = new ArrayList<>();
        boolean repeats = false;
        while (!accept(")")) {
            parameters.add(parameter());
            repeats = accept("*");
            accept(",");
        }
        expect("->");
        return new Row(name, parameters, repeats, term(), entry(name.substring(name.lastIndexOf('.') + 1)));
    }

    // parameter: KEYWORD '=' term | term ['?']
    private Parameter parameter() {
        Term first = term();
        return accept("=") ? new Parameter(first.name(), term(), true) : new Parameter("", first, accept("?"));
    }

    private @Nullable Entry entry(String name) {
        if (!accept("=")) {
            return null;
        }
        String prefix = word();
        String symbol = accept("*") ? prefix + name : prefix;
        expect("/");
        return new Entry(symbol, Integer.parseInt(word()));
    }

    List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        do {
            terms.add(term());
        } while (accept(","));
        return terms;
    }

    // term: NAME ['[' term,+ ']'] ['|' term]
    private Term term() {
        String name = word();
        if (name.isEmpty()) {
            throw new IllegalStateException("natives.txt: expected a name in " + text);
        }
        List<Term> arguments = List.of();
        if (accept("[")) {
            arguments = terms();
            expect("]");
        }
        Term term = new Term(name, arguments);
        return accept("|") ? new Term("|", List.of(term, term())) : term;
    }

    private String word() {
        skipSpaces();
        int start = position;
        while (position < text.length()
                && (Character.isJavaIdentifierPart(text.charAt(position)) || text.charAt(position) == '.')) {
            position++;
        }
        return text.substring(start, position);
    }

    private void skipSpaces() {
        while (text.startsWith(" ", position)) {
            position++;
        }
    }

    private boolean accept(String token) {
        skipSpaces();
        boolean found = text.startsWith(token, position);
        position += found ? token.length() : 0;
        return found;
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw new IllegalStateException("natives.txt: expected " + token + " in " + text);
        }
    }
}
