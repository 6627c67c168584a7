package dev.pyc.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.StatementSyntax;
import dev.pyc.lexer.PythonLexer;
import dev.pyc.parser.PythonParser;
import dev.pyc.parser.validate.PythonSyntaxValidator;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Runs the front end for its tests, which are in this module because no other sees both the lexer and the parser. */
final class Sources {
    /** A program and the text expected for it. */
    record Case(String title, String source, String expected) {
        @Override
        public String toString() {
            return title.isEmpty() ? source : title;
        }
    }

    private Sources() {}

    /** Reads a file in which a line of {@code ===} opens each case, and a line of {@code ---} its expected text. */
    static List<Case> cases(String resource) throws IOException {
        String text = Resources.toString(Resources.getResource(Sources.class, resource), UTF_8);
        return Splitter.onPattern("(?m)^===")
                .splitToStream(text)
                .skip(1)
                .map(block -> block.split("(?m)^---\n|(?<=\\A.{0,80})\n", 3))
                .map(parts -> new Case(parts[0].strip(), parts[1], parts[2]))
                .toList();
    }

    static ModuleNode parse(String source, StatementSyntax... added) {
        return parse(source, Diagnostics.IGNORE, added);
    }

    static ModuleNode parse(String source, Diagnostics warnings, StatementSyntax... added) {
        SourceFile file = new SourceFile("t.py", source);
        ModuleNode module = new PythonParser(Set.of(added)).parse(file, new PythonLexer().tokenize(file), warnings);
        new PythonSyntaxValidator().validate(file, module);
        return module;
    }
}
