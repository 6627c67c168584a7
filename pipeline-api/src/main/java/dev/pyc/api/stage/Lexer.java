package dev.pyc.api.stage;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.token.Token;
import java.util.List;

/** The stage from the bytes of a file to tokens. Both steps throw {@link CompileError} at the first fault. */
public interface Lexer {
    /** A larger file is refused. */
    int MAX_FILE_BYTES = 64 << 20;

    /** Decodes a file by its byte order mark or encoding declaration. {@code path} is only used in messages. */
    SourceFile decode(String path, byte[] content);

    /** All the tokens of a file, the last of which is an {@code ENDMARKER}. */
    List<Token> tokenize(SourceFile file);
}
