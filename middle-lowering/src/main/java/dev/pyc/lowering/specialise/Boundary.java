package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Opcode;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ResumePoints;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.abi.Tags;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a piece of specialised code is called and left. */
sealed interface Boundary {
    /** What the exits need beside their recipe. */
    default List<Value> context() {
        return List.of();
    }

    /** Hands over to the baseline, and returns what comes of it. */
    void resume(Value recipe, List<Value> context);

    /** Returns with an exception pending. */
    void unwind();

    /** One loop, which runs on the baseline's frame and returns the point at which the baseline goes on. */
    record Loop(MirBuilder code, Value frame) implements Boundary {
        @Override
        public List<Value> context() {
            return List.of(frame);
        }

        @Override
        public void resume(Value recipe, List<Value> context) {
            code.end(new Transfer.Return(List.of(code.call(Hot.RESUME_LOOP, recipe, context.getFirst()))));
        }

        @Override
        public void unwind() {
            code.end(new Transfer.Return(List.of(Value.i64(ResumePoints.UNWIND))));
        }
    }

    /** The body of a generator. Its frame is the baseline's, so either can take over at any yield. */
    record Generator(MirBuilder code, Value frame) implements Boundary {
        @Override
        public List<Value> context() {
            return List.of(frame);
        }

        @Override
        public void resume(Value recipe, List<Value> context) {
            code.end(new Transfer.Return(List.of(code.call(Hot.RESUME_GENERATOR, recipe, context.getFirst()))));
        }

        @Override
        public void unwind() {
            code.end(new Transfer.Return(List.of(Symbols.NULL)));
        }
    }

    /**
     * A whole function. A raw result is followed by a status word: {@link #FITS}; or null, for an exception; or the
     * result itself, boxed, if the baseline finished the call and gave something else than was expected.
     *
     * @param countsDepth whether it counts against the recursion limit
     * @param pure if it is a function that changes nothing, and so counts its depth in a register
     */
    record Call(
            Emitter out,
            Form result,
            boolean countsDepth,
            @Nullable PureRecursion pure) implements Boundary {
        static final Value FITS = Symbols.DONE;

        Call(Emitter out, Form result, boolean countsDepth) {
            this(out, result, countsDepth, null);
        }

        @Override
        public List<Value> context() {
            return pure == null ? List.of() : List.of(pure.depth);
        }

        static List<MirType> resultTypes(Form result) {
            List<MirType> types = new ArrayList<>(result.registers());
            if (result != Form.Scalar.WORD) {
                types.add(MirType.WORD);
            }
            return types;
        }

        @Override
        public void resume(Value recipe, List<Value> context) {
            MirBuilder code = out.code;
            if (pure != null) {
                // The baseline may have changed anything, so the callers must not take this result for one that fits.
                changeDepth(out, code.compute(Opcode.SUB, Value.i64(0), context.getFirst()));
                Value finished = code.call(Hot.RESUME_CALL, recipe);
                changeDepth(out, context.getFirst());
                leaveBoxed(finished);
                return;
            }
            Value word = code.call(Hot.RESUME_CALL, recipe);
            switch (result) {
                case Form.Scalar.INT ->
                    leave(List.of(out.boxing.untag(word)), status(out.boxing.hasTag(word, 1, 1), word));
                case Form.Scalar.REAL -> {
                    Value isFloat = out.test(Hot.IS_FLOAT, word);
                    Value number = code.compute(Opcode.SELECT, isFloat, word, Value.word(Tags.tagFloat(0)));
                    leave(List.of(code.call(Hot.FLOAT_VALUE, number)), status(isFloat, word));
                }
                case Form.Scalar.BOOL -> {
                    Value isTrue = out.equal(word, Symbols.TRUE);
                    leave(
                            List.of(isTrue),
                            status(code.compute(Opcode.OR, isTrue, out.equal(word, Symbols.FALSE)), word));
                }
                default -> leaveBoxed(word);
            }
        }

        private Value status(Value fits, Value word) {
            return out.code.compute(Opcode.SELECT, fits, FITS, word);
        }

        @Override
        public void unwind() {
            leaveBoxed(Symbols.NULL);
        }

        private void leaveBoxed(Value word) {
            List<Value> zeros = new ArrayList<>();
            result.registers().forEach(type -> zeros.add(new Value.Imm(type, 0)));
            leave(result == Form.Scalar.WORD ? List.of(word) : zeros, word);
        }

        void leave(List<Value> parts, Value status) {
            List<Value> results = new ArrayList<>(parts);
            if (result != Form.Scalar.WORD) {
                results.add(status);
            }
            changeDepth(1);
            out.code.end(new Transfer.Return(results));
        }

        /** Raises RecursionError if the limit is reached. */
        void enter() {
            if (countsDepth || pure != null) {
                out.guard(
                        pure == null
                                ? out.code.compute(Opcode.LE, Value.i64(0), changeDepth(-1))
                                : out.code.compute(
                                        Opcode.LE, pure.depth, out.code.load(Layout.DEPTH_LEFT, Symbols.DEPTH_LEFT)),
                        () -> out.exit(List.of(), _ -> {
                            out.call(Hot.TOO_DEEP, out.program.data.text(""));
                            unwind();
                        }));
            }
        }

        Value changeDepth(int by) {
            return changeDepth(out, countsDepth ? by : 0);
        }

        static Value changeDepth(Emitter out, int by) {
            return by == 0 ? Value.i64(0) : changeDepth(out, Value.i64(by));
        }

        private static Value changeDepth(Emitter out, Value by) {
            Value left = out.code.compute(Opcode.ADD, out.code.load(Layout.DEPTH_LEFT, Symbols.DEPTH_LEFT), by);
            out.code.store(Layout.DEPTH_LEFT, Symbols.DEPTH_LEFT, left);
            return left;
        }
    }
}
