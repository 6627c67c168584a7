package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.BoolOperator;
import dev.pyc.api.ast.CompareOperator;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.UnaryOperator;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import java.util.List;

/** Comparisons, {@code and}, {@code or}, {@code not} and conditional expressions, as branches and as values. */
final class Conditions extends Translator {
    Conditions(Frame frame) {
        super(frame);
    }

    /** Goes on if the test holds. */
    void require(Expr test, Label otherwise) {
        Label holds = code.label();
        branch(test, holds, otherwise);
        code.place(holds);
    }

    void branch(Expr test, Label ifTrue, Label ifFalse) {
        Span outer = frame.moveTo(test.span());
        switch (test) {
            case Expr.Compare compare -> branchOnChain(compare, ifTrue, ifFalse);
            case Expr.UnaryOp not when not.op() == UnaryOperator.NOT -> branch(not.operand(), ifFalse, ifTrue);
            case Expr.BoolOp chain -> {
                boolean isAnd = chain.op() == BoolOperator.AND;
                for (Expr operand : allButLast(chain.values())) {
                    Label next = code.label();
                    branch(operand, isAnd ? next : ifTrue, isAnd ? ifFalse : next);
                    code.place(next);
                }
                branch(chain.values().getLast(), ifTrue, ifFalse);
            }
            case Expr.IfExp choice -> {
                Label otherwise = code.label();
                require(choice.test(), otherwise);
                branch(choice.body(), ifTrue, ifFalse);
                code.place(otherwise);
                branch(choice.orelse(), ifTrue, ifFalse);
            }
            default -> code.branch(frame.value(test), ifTrue, ifFalse);
        }
        code.moveTo(outer);
    }

    private void branchOnChain(Expr.Compare compare, Label ifTrue, Label ifFalse) {
        Operand left = frame.value(compare.left());
        for (int i = 0; i < compare.ops().size(); i++) {
            CompareOperator operator = compare.ops().get(i);
            Operand right = comparator(compare, i);
            Local result = positiveTest(operator, left, right);
            Label holds = code.label();
            code.branch(result, isNegated(operator) ? ifFalse : holds, isNegated(operator) ? holds : ifFalse);
            code.place(holds);
            left = right;
        }
        code.jump(ifTrue);
    }

    Operand comparison(Expr.Compare compare) {
        Operand left = frame.value(compare.left());
        if (compare.ops().size() == 1) {
            return test(compare.ops().getFirst(), left, comparator(compare, 0));
        }
        Local result = code.temporary();
        Label end = code.label();
        for (int i = 0; i < compare.ops().size(); i++) {
            if (i > 0) {
                code.jumpUnless(result, end);
            }
            Operand right = comparator(compare, i);
            code.moveLast(result, test(compare.ops().get(i), left, right));
            left = right;
        }
        code.place(end);
        return result;
    }

    private Operand comparator(Expr.Compare compare, int index) {
        CompareOperator operator = compare.ops().get(index);
        boolean isSearched = index == compare.ops().size() - 1
                && (operator == CompareOperator.IN || operator == CompareOperator.NOT_IN);
        Expr right = compare.comparators().get(index);
        return isSearched ? frame.displays.readOnly(right) : frame.value(right);
    }

    private Local test(CompareOperator operator, Operand left, Operand right) {
        Local result = positiveTest(operator, left, right);
        return isNegated(operator) ? code.apply(Intrinsic.NOT, result) : result;
    }

    private static boolean isNegated(CompareOperator operator) {
        return operator == CompareOperator.IS_NOT || operator == CompareOperator.NOT_IN;
    }

    private Local positiveTest(CompareOperator operator, Operand left, Operand right) {
        return switch (operator) {
            case EQ -> code.apply(Intrinsic.EQ, left, right);
            case NOT_EQ -> code.apply(Intrinsic.NE, left, right);
            case LT -> code.apply(Intrinsic.LT, left, right);
            case LT_E -> code.apply(Intrinsic.LE, left, right);
            case GT -> code.apply(Intrinsic.GT, left, right);
            case GT_E -> code.apply(Intrinsic.GE, left, right);
            case IS, IS_NOT -> code.apply(Intrinsic.IS, left, right);
            case IN, NOT_IN -> code.apply(Intrinsic.CONTAINS, right, left);
        };
    }

    Operand shortCircuit(Expr.BoolOp chain) {
        Local result = code.temporary();
        Label end = code.label();
        for (Expr operand : allButLast(chain.values())) {
            code.moveLast(result, frame.value(operand));
            if (chain.op() == BoolOperator.AND) {
                code.jumpUnless(result, end);
            } else {
                code.jumpIf(result, end);
            }
        }
        code.moveLast(result, frame.value(chain.values().getLast()));
        code.place(end);
        return result;
    }

    Operand choice(Expr.IfExp choice) {
        Local result = code.temporary();
        Label otherwise = code.label();
        Label end = code.label();
        require(choice.test(), otherwise);
        code.moveLast(result, frame.value(choice.body()));
        code.jump(end);
        code.place(otherwise);
        code.moveLast(result, frame.value(choice.orelse()));
        code.place(end);
        return result;
    }

    private static List<Expr> allButLast(List<Expr> exprs) {
        return exprs.subList(0, exprs.size() - 1);
    }
}
