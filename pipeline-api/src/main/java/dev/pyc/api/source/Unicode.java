package dev.pyc.api.source;

import java.util.Arrays;

/** Properties of characters in Unicode 15.1, which Python 3.13 uses. The JDK's tables are those of Unicode 16. */
public final class Unicode {
    /** The start and the exclusive end of each run of characters that Unicode 16 added. */
    private static final int[] ADDED_SINCE = {
        0x0897, 0x0898, 0x1B4E, 0x1B50, 0x1B7F, 0x1B80, 0x1C89, 0x1C8B, 0x2427, 0x242A, 0x31E4, 0x31E6, 0xA7CB, 0xA7CE,
        0xA7DA, 0xA7DD, 0x105C0, 0x105F4, 0x10D40, 0x10D66, 0x10D69, 0x10D86, 0x10D8E, 0x10D90, 0x10EC2, 0x10EC5,
        0x10EFC, 0x10EFD, 0x11380, 0x1138A, 0x1138B, 0x1138C, 0x1138E, 0x1138F, 0x11390, 0x113B6, 0x113B7, 0x113C1,
        0x113C2, 0x113C3, 0x113C5, 0x113C6, 0x113C7, 0x113CB, 0x113CC, 0x113D6, 0x113D7, 0x113D9, 0x113E1, 0x113E3,
        0x116D0, 0x116E4, 0x11BC0, 0x11BE2, 0x11BF0, 0x11BFA, 0x11F5A, 0x11F5B, 0x13460, 0x143FB, 0x16100, 0x1613A,
        0x16D40, 0x16D7A, 0x18CFF, 0x18D00, 0x1CC00, 0x1CCFA, 0x1CD00, 0x1CEB4, 0x1E5D0, 0x1E5FB, 0x1E5FF, 0x1E600,
        0x1F8B2, 0x1F8BC, 0x1F8C0, 0x1F8C2, 0x1FA89, 0x1FA8A, 0x1FA8F, 0x1FA90, 0x1FABE, 0x1FABF, 0x1FAC6, 0x1FAC7,
        0x1FADC, 0x1FADD, 0x1FADF, 0x1FAE0, 0x1FAE9, 0x1FAEA, 0x1FBCB, 0x1FBF0
    };

    private Unicode() {}

    public static boolean isAssigned(int c) {
        int found = Arrays.binarySearch(ADDED_SINCE, c);
        int boundsUpToHere = found >= 0 ? found + 1 : -found - 1;
        return Character.isDefined(c) && boundsUpToHere % 2 == 0;
    }

    /** Python's {@code str.isprintable} for one character. */
    public static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE, Character.PRIVATE_USE -> false;
            case Character.SPACE_SEPARATOR, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> c == ' ';
            default -> isAssigned(c);
        };
    }
}
