package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** The registers in which a value crosses an edge or a call: the choice of representation. */
sealed interface Form {
    int LONGEST_UNPACKED_TUPLE = 4;

    enum Scalar implements Form {
        WORD(MirType.WORD),
        INT(MirType.I64),
        WIDE(MirType.I128),
        REAL(MirType.F64),
        BOOL(MirType.BOOL),
        EITHER(MirType.BOOL, MirType.I64, MirType.F64),
        CHAR(MirType.I64);

        @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
        private final List<MirType> registers;

        Scalar(MirType... registers) {
            this.registers = List.of(registers);
        }
    }

    record Unpacked(List<Form> items) implements Form {}

    /** The form for the values of a type. */
    static Form of(Type type) {
        Atom.Int integer = type.first(Atom.Int.class);
        if (integer != null && type.atoms().size() == 1) {
            return switch (integer.width()) {
                case WORD -> Scalar.INT;
                case WIDE -> Scalar.WIDE;
                case BIG -> Scalar.WORD;
            };
        } else if (integer != null && type.atoms().size() == 2 && type.has(Atom.FLOAT)) {
            return integer.width() == Atom.Width.WORD ? Scalar.EITHER : Scalar.WORD;
        }
        return type.is(Atom.FLOAT) ? Scalar.REAL : type.only() instanceof Atom.Bool ? Scalar.BOOL : Scalar.WORD;
    }

    /** The form in which a function returns the values of a type. */
    static Form ofResult(Type type) {
        if (type.only() instanceof Atom.Tuple(var items)
                && items.size() <= LONGEST_UNPACKED_TUPLE
                && items.size() > 1) {
            return new Unpacked(items.stream().map(Form::of).toList());
        }
        return of(type);
    }

    /** The form that a value is in already. */
    static Form of(Val value) {
        return switch (value) {
            case Val.Int _ -> Scalar.INT;
            case Val.Wide _ -> Scalar.WIDE;
            case Val.Huge _ -> Val.isRawInt(value) ? Scalar.WIDE : Scalar.WORD;
            case Val.Real _ -> Scalar.REAL;
            case Val.Bool _ -> Scalar.BOOL;
            case Val.Either _ -> Scalar.EITHER;
            case Val.Char _ -> Scalar.CHAR;
            case Val.Tuple(var items, var source)
            when source == null || source instanceof Val.Literal ->
                new Unpacked(items.stream().map(Form::of).toList());
            default -> Scalar.WORD;
        };
    }

    /** The narrowest form that holds every value of both. */
    default Form union(Form other) {
        if (equals(other)) {
            return this;
        } else if (this instanceof Unpacked(var mine)
                && other instanceof Unpacked(var theirs)
                && mine.size() == theirs.size()) {
            List<Form> items = new ArrayList<>();
            for (int i = 0; i < mine.size(); i++) {
                items.add(mine.get(i).union(theirs.get(i)));
            }
            return new Unpacked(items);
        }
        List<Form> both = List.of(this, other);
        if (List.of(Scalar.INT, Scalar.WIDE).containsAll(both)) {
            return Scalar.WIDE;
        }
        return List.of(Scalar.INT, Scalar.REAL, Scalar.EITHER).containsAll(both) ? Scalar.EITHER : Scalar.WORD;
    }

    default List<MirType> registers() {
        return switch (this) {
            case Scalar scalar -> scalar.registers;
            case Unpacked(var items) ->
                items.stream().flatMap(item -> item.registers().stream()).toList();
        };
    }

    /** Takes the registers of one value. */
    default Val assemble(Iterator<? extends Value> parts) {
        return switch (this) {
            case Scalar.WORD -> new Val.Word(parts.next());
            case Scalar.INT -> new Val.Int(parts.next());
            case Scalar.WIDE -> new Val.Wide(parts.next());
            case Scalar.REAL -> new Val.Real(parts.next());
            case Scalar.BOOL -> new Val.Bool(parts.next());
            case Scalar.EITHER -> new Val.Either(parts.next(), parts.next(), parts.next());
            case Scalar.CHAR -> new Val.Char(parts.next());
            case Unpacked(var forms) -> {
                List<Val> items = new ArrayList<>();
                forms.forEach(form -> items.add(form.assemble(parts)));
                yield new Val.Tuple(items, null);
            }
        };
    }
}
