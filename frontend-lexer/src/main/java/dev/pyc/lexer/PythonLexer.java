package dev.pyc.lexer;

import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.Lexer;
import dev.pyc.api.token.Token;
import java.util.List;

/** The lexical grammar of Python 3.13. */
public final class PythonLexer implements Lexer {
    @Override
    public SourceFile decode(String path, byte[] content) {
        return new SourceDecoder(path, content).decode();
    }

    @Override
    public List<Token> tokenize(SourceFile file) {
        return new Tokenizer(file).tokenize();
    }
}
