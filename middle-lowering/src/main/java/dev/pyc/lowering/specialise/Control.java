package dev.pyc.lowering.specialise;

import dev.pyc.api.core.Local;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.mir.MirBuilder.Label;
import dev.pyc.api.mir.Transfer;
import dev.pyc.api.mir.Value;
import dev.pyc.lowering.abi.Layout;
import java.util.BitSet;
import java.util.List;

/** Translates terminators. */
record Control(Step step) {
    void translate(Terminator terminator) {
        switch (terminator) {
            case Terminator.Jump jump -> step.activation.goTo(step.number, jump.target());
            case Terminator.Branch branch -> branch(branch);
            case Terminator.Next next -> new Iteration(step).next(next);
            case Terminator.Return _ -> leave(step.value(0));
            case Terminator.Yield suspend -> suspend(suspend.resume());
            case Terminator.Unreachable _ -> step.code.end(new Transfer.Unreachable());
        }
    }

    private void branch(Terminator.Branch branch) {
        Activation activation = step.activation;
        Value truth = new Comparisons(step).truth(step.value(0), step.type(0));
        Label yes = step.code.label();
        Label no = step.code.label();
        boolean reachesYes = activation.version.reaches(branch.ifTrue());
        boolean reachesNo = activation.version.reaches(branch.ifFalse());
        if (reachesYes != reachesNo && step.out.path.checkpoint() != null) {
            step.out.guard(reachesYes ? truth : step.code.not(truth));
            truth = Value.bool(reachesYes);
        }
        step.code.branch(truth, yes.with(), no.with(), false);
        Emitter.Path path = step.out.path;
        step.code.enter(yes);
        activation.goTo(step.number, branch.ifTrue());
        step.out.path = path;
        step.code.enter(no);
        activation.goTo(step.number, branch.ifFalse());
    }

    private void leave(Val result) {
        Activation activation = step.activation;
        if (activation.caller != null) {
            activation.results.arrive(result);
            return;
        }
        switch (activation.boundary) {
            case Boundary.Call call -> call.leave(step.boxing.split(result, call.result()), Boundary.Call.FITS);
            case Boundary.Generator _ -> step.code.end(new Transfer.Return(List.of(step.boxing.word(result))));
            case Boundary.Loop _ -> step.out.guard(Value.FALSE);
        }
    }

    private void suspend(int resume) {
        Activation activation = step.activation;
        Value frame = activation.boundary.context().getFirst();
        Value yielded = step.word(0);
        BitSet live = activation.flow.liveIn(resume);
        // Boxing may still need a guard, so nothing is stored until all of it is done.
        Value[] words = new Value[activation.locals.length];
        live.stream()
                .filter(i -> !activation.isInFrame(new Local(i), activation.locals[i]))
                .forEach(i -> words[i] = step.boxing.word(activation.locals[i]));
        live.stream()
                .filter(i -> words[i] != null)
                .forEach(i -> step.code.store(Layout.local(new Local(i)), frame, words[i]));
        step.code.store(Layout.FRAME_STATE, frame, Value.i64(activation.points.before(resume, 0)));
        step.code.end(new Transfer.Return(List.of(yielded)));
    }
}
