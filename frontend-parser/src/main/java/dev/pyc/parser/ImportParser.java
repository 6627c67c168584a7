package dev.pyc.parser;

import static dev.pyc.api.token.TokenKind.AS;
import static dev.pyc.api.token.TokenKind.COMMA;
import static dev.pyc.api.token.TokenKind.DOT;
import static dev.pyc.api.token.TokenKind.ELLIPSIS;
import static dev.pyc.api.token.TokenKind.FROM;
import static dev.pyc.api.token.TokenKind.IMPORT;
import static dev.pyc.api.token.TokenKind.LPAR;
import static dev.pyc.api.token.TokenKind.NAME;
import static dev.pyc.api.token.TokenKind.NEWLINE;
import static dev.pyc.api.token.TokenKind.RPAR;
import static dev.pyc.api.token.TokenKind.STAR;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.token.Token;
import java.util.ArrayList;
import java.util.List;

/** The two kinds of import statement. */
final class ImportParser {
    private final TokenStream in;

    ImportParser(TokenStream in) {
        this.in = in;
    }

    // import_name: 'import' ','.(dotted_name ['as' NAME])+
    Stmt importStatement() {
        Token first = in.next();
        requireNames();
        List<Alias> names = new ArrayList<>();
        do {
            names.add(alias(in.peek(), dottedName()));
        } while (in.accept(COMMA));
        if (in.at(FROM, NAME)) {
            throw in.error(in.spanFrom(first), "Did you mean to use 'from ... import ...' instead?");
        }
        return new Stmt.Import(names, in.spanFrom(first));
    }

    // import_from: 'from' (('.' | '...')* dotted_name | ('.' | '...')+) 'import' import_from_targets
    Stmt fromStatement() {
        Token first = in.next();
        int level = 0;
        while (in.at(DOT) || in.at(ELLIPSIS)) {
            level += in.next().text().length();
        }
        String module = level > 0 && in.at(IMPORT) ? null : dottedName();
        in.expect(IMPORT);
        return new Stmt.ImportFrom(module, importedNames(), level, in.spanFrom(first));
    }

    // import_from_targets: '*' | ','.(NAME ['as' NAME])+ | '(' ','.(NAME ['as' NAME])+ [','] ')'
    private List<Alias> importedNames() {
        if (in.at(STAR)) {
            return List.of(new Alias("*", null, in.next().span()));
        }
        requireNames();
        boolean parenthesized = in.accept(LPAR);
        List<Alias> names = new ArrayList<>();
        do {
            if (in.at(NEWLINE)) {
                throw in.errorHere("trailing comma not allowed without surrounding parentheses");
            }
            names.add(alias(in.peek(), in.name()));
        } while (in.accept(COMMA) && !(parenthesized && in.at(RPAR)));
        if (parenthesized) {
            in.expect(RPAR);
        }
        return names;
    }

    private void requireNames() {
        if (in.at(NEWLINE)) {
            throw in.errorHere("Expected one or more names after 'import'");
        }
    }

    private Alias alias(Token first, String name) {
        return new Alias(name, in.accept(AS) ? in.name() : null, in.spanFrom(first));
    }

    // dotted_name: '.'.NAME+
    private String dottedName() {
        StringBuilder name = new StringBuilder(in.name());
        while (in.accept(DOT)) {
            name.append('.').append(in.name());
        }
        return name.toString();
    }
}
