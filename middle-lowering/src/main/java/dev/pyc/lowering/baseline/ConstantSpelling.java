package dev.pyc.lowering.baseline;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.PyString;
import dev.pyc.api.core.Constant;
import java.util.HexFormat;
import java.util.List;

/** Spells constants, one byte to a character, as {@code pyc_read_constants} reads them. */
final class ConstantSpelling {
    private final StringBuilder text = new StringBuilder();

    private ConstantSpelling() {}

    static String of(List<Constant> constants) {
        ConstantSpelling spelling = new ConstantSpelling();
        constants.forEach(spelling::add);
        return spelling.text.toString();
    }

    private void add(Constant constant) {
        switch (constant) {
            case Constant.Scalar(Literal literal) -> text.append(spell(literal));
            case Constant.Tuple(var items) -> addAll('t', items);
            case Constant.FrozenSet(var items) -> addAll('z', items);
            case Constant.Builtin(String name) -> text.append(counted('n', name));
            case Constant.ModuleObject _, Constant.Marker _ -> throw new IllegalArgumentException(constant.toString());
        }
    }

    private void addAll(char kind, List<Constant> items) {
        text.append(kind).append(items.size()).append(':');
        items.forEach(this::add);
    }

    private static String spell(Literal literal) {
        return switch (literal) {
            case Literal.None _ -> "N";
            case Literal.Ellipsis _ -> "E";
            case Literal.Bool(boolean truth) -> truth ? "T" : "F";
            case Literal.Int(var number) -> "i" + number.toString(16) + ";";
            case Literal.Float(double number) -> "f" + bits(number);
            case Literal.Complex(double imaginary) -> "c" + bits(0) + bits(imaginary);
            case Literal.Str(PyString string) -> counted('s', utf8(string));
            case Literal.Bytes(String latin1) -> counted('b', latin1);
        };
    }

    private static String counted(char kind, String bytes) {
        return kind + (bytes.length() + ":") + bytes;
    }

    private static String bits(double number) {
        return HexFormat.of().toHexDigits(Double.doubleToRawLongBits(number));
    }

    /** Java's encoder will not do, because it replaces surrogates. */
    private static String utf8(PyString string) {
        StringBuilder bytes = new StringBuilder(string.length());
        for (int point : string.codePoints()) {
            int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
            int lead = following == 0 ? 0 : (0xff80 >> following) & 0xff;
            bytes.append((char) (lead | (point >> (6 * following))));
            for (int i = following - 1; i >= 0; i--) {
                bytes.append((char) (0x80 | ((point >> (6 * i)) & 0x3f)));
            }
        }
        return bytes.toString();
    }
}
