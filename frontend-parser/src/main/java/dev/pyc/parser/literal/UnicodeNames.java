package dev.pyc.parser.literal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.base.Ascii;
import com.google.common.io.Resources;
import dev.pyc.api.source.Unicode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Finds a character by its Unicode name. The JDK knows the listed names, but not aliases or names made by rule. */
final class UnicodeNames {
    private static final String IDEOGRAPH = "CJK UNIFIED IDEOGRAPH-";
    private static final String SYLLABLE = "HANGUL SYLLABLE ";
    private static final int FIRST_SYLLABLE = 0xAC00;

    private static final List<String> INITIALS = parts("G,GG,N,D,DD,R,M,B,BB,S,SS,,J,JJ,C,K,T,P,H");
    private static final List<String> VOWELS = parts("A,AE,YA,YAE,EO,E,YEO,YE,O,WA,WAE,OE,YO,U,WEO,WE,WI,YU,EU,YI,I");
    private static final List<String> FINALS =
            parts(",G,GG,GS,N,NJ,NH,D,L,LG,LM,LB,LS,LT,LP,LH,M,B,BS,S,SS,NG,J,C,K,T,P,H");

    private UnicodeNames() {}

    private static List<String> parts(String list) {
        return List.of(list.split(",", -1));
    }

    static Optional<Integer> find(String name) {
        if (name.startsWith(IDEOGRAPH)) {
            return ideograph(name.substring(IDEOGRAPH.length()));
        }
        if (name.startsWith(SYLLABLE)) {
            return syllable(name.substring(SYLLABLE.length()));
        }
        String upper = Ascii.toUpperCase(name);
        return listed(upper).filter(Unicode::isAssigned).or(() -> alias(upper));
    }

    private static Optional<Integer> ideograph(String digits) {
        return Optional.of(digits)
                .filter(hex -> hex.matches("[0-9A-F]{4,5}"))
                .map(hex -> Integer.parseInt(hex, 16))
                .filter(c -> Character.isDefined(c) && Character.getName(c).startsWith("CJK UNIFIED IDEOGRAPHS"));
    }

    private static Optional<Integer> syllable(String sounds) {
        int c = FIRST_SYLLABLE;
        for (String initial : INITIALS) {
            for (String vowel : VOWELS) {
                int last = sounds.startsWith(initial + vowel)
                        ? FINALS.indexOf(sounds.substring(initial.length() + vowel.length()))
                        : -1;
                if (last >= 0) {
                    return Optional.of(c + last);
                }
                c += FINALS.size();
            }
        }
        return Optional.empty();
    }

    /** The JDK also answers to padded names, to names of its own for controls, and to a block's name and a number. */
    private static Optional<Integer> listed(String name) {
        try {
            int c = Character.codePointOf(name);
            String madeUp = String.valueOf(Character.UnicodeBlock.of(c)).replace('_', ' ') + " %X".formatted(c);
            boolean official = name.equals(Character.getName(c)) && !Character.isISOControl(c) && !name.equals(madeUp);
            return official ? Optional.of(c) : Optional.empty();
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    private static Optional<Integer> alias(String name) {
        try {
            return Resources.readLines(Resources.getResource(UnicodeNames.class, "name-aliases.txt"), US_ASCII).stream()
                    .map(line -> line.split(";", 2))
                    .filter(fields -> fields.length == 2 && fields[1].equals(name))
                    .map(fields -> Integer.parseInt(fields[0], 16))
                    .findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
