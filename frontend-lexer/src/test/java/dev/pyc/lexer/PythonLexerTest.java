package dev.pyc.lexer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.stage.Lexer;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenDump;
import dev.pyc.api.token.TokenKind;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PythonLexerTest {
    private static final String PROGRAM = "if größe:\n    x = '''a\nb''' + \\\n1\n";

    @Test
    void givesEachTokenItsPlace() {
        assertThat(TokenDump.dump(tokens("if 𝐱:  # note\n  y **= f'a{{{b!r:>{c}}'\n".getBytes(UTF_8))))
                .isEqualTo("""
                1:0-1:2         IF              'if'
                1:3-1:4         NAME            'x'
                1:4-1:5         COLON           ':'
                1:13-1:14       NEWLINE         '\\n'
                2:0-2:2         INDENT          '  '
                2:2-2:3         NAME            'y'
                2:4-2:7         DOUBLESTAREQUAL '**='
                2:8-2:10        FSTRING_START   "f'"
                2:10-2:13       FSTRING_MIDDLE  'a{{'
                2:13-2:14       LBRACE          '{'
                2:14-2:15       NAME            'b'
                2:15-2:16       EXCLAMATION     '!'
                2:16-2:17       NAME            'r'
                2:17-2:18       COLON           ':'
                2:18-2:19       FSTRING_MIDDLE  '>'
                2:19-2:20       LBRACE          '{'
                2:20-2:21       NAME            'c'
                2:21-2:22       RBRACE          '}'
                2:22-2:23       RBRACE          '}'
                2:23-2:24       FSTRING_END     "'"
                2:24-2:25       NEWLINE         '\\n'
                3:0-3:0         DEDENT          ''
                3:0-3:0         ENDMARKER       ''
                """);
    }

    static Stream<String> savedForms() {
        return Stream.of(
                "\ufeff" + PROGRAM,
                PROGRAM.replace("\n", "\r\n"),
                PROGRAM.replace("\n", "\r"),
                PROGRAM.replace("    ", "\t"),
                "\f\n\f" + PROGRAM + "\f",
                PROGRAM.stripTrailing(),
                PROGRAM + "  \n\t# the end",
                "#!/usr/bin/env python3\n" + PROGRAM,
                "\ufeff# -*- coding: UTF-8 -*-\r\n" + PROGRAM,
                "\n\n# coding: latin-1 comes too late\n" + PROGRAM);
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void theWayAFileIsSavedChangesNoToken(String saved) {
        assertThat(texts(saved.getBytes(UTF_8))).isEqualTo(texts(PROGRAM.getBytes(UTF_8)));
    }

    @ParameterizedTest
    @CsvSource({
        "latin-1, e9, é",
        "ISO_8859_15, a4, €",
        "cp1252, 80, €",
        "shift_jis, 955c815c, 表―",
        "cp932, 8740, ①",
        "euc-kr, c7d1, 한",
        "utf-8-unix, c3a9, é"
    })
    void followsAnEncodingDeclaration(String encoding, String hex, String expected) {
        String literal = "'" + new String(HexFormat.of().parseHex(hex), ISO_8859_1) + "'";
        String file = "#!/usr/bin/env python3\r\n# vim: set fileencoding=" + encoding + " :\r\n" + literal;

        assertThat(texts(file.getBytes(ISO_8859_1))).startsWith("'" + expected + "'");
    }

    @Test
    void namesTheCauseOfAFileThatCannotBeRead() {
        assertRefused("\ufeffx = 1", "UTF-16LE", "1:1: error: the file is encoded as UTF-16");
        assertRefused("\ufeffx = 1", "UTF-32BE", "1:1: error: the file is encoded as UTF-32");
        assertRefused("x = 1", "UTF-16LE", "1:2: error: source code cannot contain null bytes");
        assertRefused("\r\nx = 'é'", "latin1", "2:6: error: byte 0xe9 is not valid UTF-8, and no encoding is declared");
        assertRefused("# coding: ascii\n'é'", "latin1", "2:2: error: byte 0xe9 is not valid ascii");
        assertRefused("# coding: klingon", "UTF-8", "1:11: error: unknown encoding: klingon");
        assertRefused("\ufeff# coding: latin-1", "UTF-8", "1:11: error: encoding problem: latin-1 with BOM");
        assertRefused("# coding: mac_cyrillic\n'ÿ'", "latin1", "2:2: error: the tables of mac_cyrillic disagree");
        assertRefused("x = 1\u200b", "UTF-8", "1:6: error: invalid non-printable character U+200B");
    }

    @Test
    void refusesAFileThatIsTooLarge() {
        assertThatThrownBy(() -> tokens(new byte[Lexer.MAX_FILE_BYTES + 1])).hasMessageContaining("limit of 64 MiB");
    }

    private static void assertRefused(String source, String savedAs, String message) {
        assertThatThrownBy(() -> tokens(source.getBytes(Charset.forName(savedAs))))
                .isInstanceOf(CompileError.class)
                .hasMessageStartingWith("t.py:" + message);
    }

    private static List<String> texts(byte[] content) {
        return tokens(content).stream()
                .map(token -> token.kind() == TokenKind.INDENT ? "indent" : token.text())
                .toList();
    }

    private static List<Token> tokens(byte[] content) {
        Lexer lexer = new PythonLexer();
        return lexer.tokenize(lexer.decode("t.py", content));
    }
}
