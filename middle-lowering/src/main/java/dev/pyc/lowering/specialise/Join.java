package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirBuilder.Label;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Value;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Paths that meet, each with a row of values. Their blocks are left open until all have arrived, so that each value
 * can take the narrowest form that suits them all. This is where SSA form is built.
 */
final class Join {
    /** A path whose block is still open. */
    record Arrival(Label block, Emitter.Path path, Val[] values) {}

    private final Emitter out;
    private final MirBuilder code;
    private final List<Arrival> arrivals = new ArrayList<>();

    Join(Emitter out) {
        this.out = out;
        code = out.code;
    }

    /** Brings the present path here, if it is reachable. */
    void arrive(Val... values) {
        Label block = code.position();
        if (block != null) {
            arrivals.add(new Arrival(block, out.path, values));
            code.moveTo(null);
        }
    }

    Val finishOne() {
        Val[] values = finish(_ -> Form.Scalar.WORD, _ -> {});
        return values == null ? Val.NONE : values[0];
    }

    /**
     * Goes on where the paths meet; null if none has arrived.
     *
     * @param expected the form to convert a value to, behind a guard, where the paths do not agree on a raw one
     * @param prepare runs on each path before its values are converted
     */
    Val @Nullable [] finish(IntFunction<Form> expected, Consumer<Val[]> prepare) {
        if (arrivals.size() <= 1) {
            code.moveTo(null);
            return arrivals.isEmpty() ? null : resume(arrivals.getFirst());
        }
        Val[] merged = arrivals.getFirst().values().clone();
        Form[] forms = new Form[merged.length];
        List<MirType> registers = new ArrayList<>();
        for (int i = 0; i < merged.length; i++) {
            Form common = commonForm(i);
            if (common != null) {
                forms[i] = common == Form.Scalar.WORD ? expected.apply(i) : common;
                registers.addAll(forms[i].registers());
            }
        }
        Label meeting = code.label(registers);
        Emitter.Path path = arrivals.getFirst().path();
        for (Arrival arrival : arrivals) {
            Val[] values = resume(arrival);
            path = path.meet(arrival.path());
            prepare.accept(values);
            code.jump(meeting.with(split(out, values, forms)));
        }
        code.enter(meeting);
        out.path = path;
        return assemble(merged, forms, meeting);
    }

    private Val[] resume(Arrival arrival) {
        code.moveTo(arrival.block());
        out.path = arrival.path();
        return arrival.values();
    }

    /** Null if every path has the very same value. */
    private @Nullable Form commonForm(int index) {
        Val first = arrivals.getFirst().values()[index];
        Form common = null;
        for (Arrival arrival : arrivals) {
            Val value = arrival.values()[index];
            if (common != null || !value.equals(first)) {
                common = (common == null ? Form.of(first) : common).union(Form.of(value));
            }
        }
        return common;
    }

    /** The registers of the values that have a form. */
    static List<Value> split(Emitter out, Val[] values, Form[] forms) {
        List<Value> parts = new ArrayList<>();
        for (int i = 0; i < forms.length; i++) {
            if (forms[i] != null) {
                Val value = values[i];
                Form form = forms[i];
                parts.addAll(out.committed(() -> out.boxing.split(value, form)));
            }
        }
        return parts;
    }

    /** Replaces the values that have a form with the label's parameters. */
    static Val[] assemble(Val[] values, Form[] forms, Label label) {
        Iterator<Value.Reg> parts = label.parameters().iterator();
        for (int i = 0; i < forms.length; i++) {
            if (forms[i] != null) {
                values[i] = forms[i].assemble(parts);
            }
        }
        return values;
    }
}
