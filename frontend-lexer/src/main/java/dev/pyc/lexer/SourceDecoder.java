package dev.pyc.lexer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.Lexer;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a file into text by the rules of PEP 263: it is UTF-8 unless one of its first two lines says otherwise. */
final class SourceDecoder {
    private static final String UTF_8_MARK = "\u00ef\u00bb\u00bf";
    private static final String SAVE_AS_UTF_8 = "save the file as UTF-8";

    /** A declaration on the second line counts only if the first holds no code. */
    private static final Pattern DECLARATION = Pattern.compile(
            "(?:[ \\t\\f]*+(?:#[^\\r\\n]*+)?(?:\\r\\n?|\\n))??[ \\t\\f]*+#[^\\r\\n]*?coding[:=][ \\t]*+([-\\w.]+)");

    private final String path;
    private final byte[] content;

    SourceDecoder(String path, byte[] content) {
        this.path = path;
        this.content = content;
    }

    SourceFile decode() {
        if (content.length > Lexer.MAX_FILE_BYTES) {
            throw fileError(
                    "the file is larger than the limit of " + (Lexer.MAX_FILE_BYTES >> 20) + " MiB",
                    "move the data to a file that the program reads");
        }
        String bytes = new String(content, ISO_8859_1);
        refuseWideEncodings(bytes);
        int start = bytes.startsWith(UTF_8_MARK) ? UTF_8_MARK.length() : 0;
        Matcher declaration = DECLARATION.matcher(bytes).region(start, bytes.length());
        String declared = declaration.lookingAt() ? declaration.group(1) : null;
        Charset charset = declared == null ? UTF_8 : Encodings.find(declared);
        if (charset == null) {
            throw errorAt(start, declaration.start(1), UTF_8, "unknown encoding: " + declared, SAVE_AS_UTF_8);
        }
        if (start > 0 && declared != null && !declared.matches("(?i)utf[-_]8([-_].*)?")) {
            String hint = "the file starts with a UTF-8 byte order mark: remove the declaration";
            throw errorAt(start, declaration.start(1), UTF_8, "encoding problem: " + declared + " with BOM", hint);
        }
        int nul = bytes.indexOf('\0');
        if (nul >= 0) {
            String hint = "if this is UTF-16 text, " + SAVE_AS_UTF_8;
            throw errorAt(start, nul, charset, "source code cannot contain null bytes", hint);
        }
        String text = Encodings.asPythonReads(decodeAs(charset, start, declared), charset);
        int disputed = Encodings.firstDisputed(text, charset);
        if (disputed >= 0) {
            String message = "the tables of " + declared + " disagree on which character this is";
            throw errorAfter(text.substring(0, disputed), text, message, SAVE_AS_UTF_8);
        }
        return new SourceFile(path, text);
    }

    private void refuseWideEncodings(String bytes) {
        if (bytes.startsWith("\u00ff\u00fe\0\0") || bytes.startsWith("\0\0\u00fe\u00ff")) {
            throw fileError("the file is encoded as UTF-32, which Python does not read", SAVE_AS_UTF_8);
        }
        if (bytes.startsWith("\u00ff\u00fe") || bytes.startsWith("\u00fe\u00ff")) {
            throw fileError("the file is encoded as UTF-16, which Python does not read", SAVE_AS_UTF_8);
        }
    }

    private String decodeAs(Charset charset, int start, @Nullable String declared) {
        ByteBuffer input = ByteBuffer.wrap(content, start, content.length - start);
        try {
            return charset.newDecoder().decode(input).toString();
        } catch (CharacterCodingException _) {
            int bad = input.position();
            String expected = declared == null ? "UTF-8, and no encoding is declared" : declared;
            String hint = SAVE_AS_UTF_8 + ", or name its encoding on the first line, as in: # coding: cp1252";
            throw errorAt(start, bad, charset, "byte 0x%02x is not valid %s".formatted(content[bad], expected), hint);
        }
    }

    private CompileError fileError(String message, String hint) {
        return errorAfter("", "", message, hint);
    }

    /** An error at a byte offset, shown in the text as far as it can be decoded. */
    private CompileError errorAt(int start, int offset, Charset charset, String message, String hint) {
        String whole = new String(content, start, content.length - start, charset);
        return errorAfter(new String(content, start, offset - start, charset), whole, message, hint);
    }

    private CompileError errorAfter(String before, String whole, String message, String hint) {
        SourceFile upToFault = new SourceFile(path, before + "?");
        String line = upToFault.line(upToFault.lineCount());
        Span span = Span.at(upToFault.lineCount(), line.codePointCount(0, line.length()) - 1);
        return new CompileError(Diagnostic.error("encoding", new SourceFile(path, whole), span, message)
                .withHint(hint));
    }
}
