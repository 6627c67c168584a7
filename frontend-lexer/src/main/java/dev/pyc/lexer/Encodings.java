package dev.pyc.lexer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python's encodings in terms of the JDK's character sets. */
final class Encodings {
    /** The names that Java does not know, or takes to mean IBM's code page where Python means Microsoft's. */
    private static final Map<String, String> JAVA_NAMES = Map.of(
            "cp874", "ms874", "cp932", "ms932", "cp949", "ms949", "cp950", "ms950", "latin", "latin1", "u8", "utf8",
            "utf", "utf8");

    /** The characters that a JDK character set may give where Python's codec gives another. */
    private static final Map<String, String> DISPUTED = Map.of(
            "Big5", "[\\uff3f\\u2571\\u2572]",
            "Big5-HKSCS", "[\\uff3f\\u2571\\u2572]",
            "x-windows-950", "\\p{Co}",
            "GBK", "\\u2641",
            "GB18030", "[\\ufe10-\\ufe19\\u9fb4-\\u9fbb\\u1e3f\\p{Co}]",
            "x-MacCyrillic", "[\\xa2\\xa4\\u2202]",
            "x-MacGreek", "[\\xad\\u0387]",
            "x-MacIceland", "[\\xa4\\u2126]",
            "x-MacTurkish", "\\u2126");

    private Encodings() {}

    /** Python ignores case and separators in the name, and Emacs's suffixes such as {@code -unix} after some. */
    static @Nullable Charset find(String declared) {
        String name = declared.toLowerCase(Locale.ROOT)
                .replace('_', '-')
                .replace("iso-latin-", "latin-")
                .replaceFirst("^(utf-8|latin-1|iso-8859-1)-.*", "$1");
        String joined = name.replace("-", "");
        for (String spelling : List.of(JAVA_NAMES.getOrDefault(joined, name), name.replace('-', '_'), joined)) {
            if (Character.isLetterOrDigit(name.charAt(0)) && Charset.isSupported(spelling)) {
                Charset charset = Charset.forName(spelling);
                return extendsAscii(charset) ? charset : null;
            }
        }
        return null;
    }

    /** A declaration that was found by reading ASCII cannot be true of UTF-16 or EBCDIC. */
    private static boolean extendsAscii(Charset charset) {
        return new String("#coding".getBytes(UTF_8), charset).equals("#coding");
    }

    /** The Japanese dash is an em dash to the JDK and a horizontal bar to Python. */
    static String asPythonReads(String text, Charset charset) {
        boolean japanese =
                List.of("Shift_JIS", "EUC-JP", "ISO-2022-JP", "ISO-2022-JP-2").contains(charset.name());
        return japanese ? text.replace('\u2014', '\u2015') : text;
    }

    /** The index of the first character that Python might have decoded differently, or -1. */
    static int firstDisputed(String text, Charset charset) {
        String disputed = DISPUTED.get(charset.name());
        if (disputed == null) {
            return -1;
        }
        Matcher matcher = Pattern.compile(disputed).matcher(text);
        return matcher.find() ? matcher.start() : -1;
    }
}
