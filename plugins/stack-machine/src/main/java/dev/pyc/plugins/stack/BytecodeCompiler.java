package dev.pyc.plugins.stack;

import static dev.pyc.plugins.stack.Opcode.BINARY_OP;
import static dev.pyc.plugins.stack.Opcode.BUILD_LIST;
import static dev.pyc.plugins.stack.Opcode.BUILD_TUPLE;
import static dev.pyc.plugins.stack.Opcode.CALL;
import static dev.pyc.plugins.stack.Opcode.COMPARE_OP;
import static dev.pyc.plugins.stack.Opcode.COPY;
import static dev.pyc.plugins.stack.Opcode.FOR_ITER;
import static dev.pyc.plugins.stack.Opcode.GET_ITER;
import static dev.pyc.plugins.stack.Opcode.JUMP_BACKWARD;
import static dev.pyc.plugins.stack.Opcode.JUMP_FORWARD;
import static dev.pyc.plugins.stack.Opcode.LOAD_CONST;
import static dev.pyc.plugins.stack.Opcode.LOAD_NAME;
import static dev.pyc.plugins.stack.Opcode.POP_JUMP_IF_FALSE;
import static dev.pyc.plugins.stack.Opcode.POP_JUMP_IF_TRUE;
import static dev.pyc.plugins.stack.Opcode.POP_TOP;
import static dev.pyc.plugins.stack.Opcode.RETURN_VALUE;
import static dev.pyc.plugins.stack.Opcode.STORE_NAME;
import static dev.pyc.plugins.stack.Opcode.SWAP;
import static dev.pyc.plugins.stack.Opcode.UNARY_OP;

import dev.pyc.api.ast.BoolOperator;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.plugins.stack.Instruction.Label;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Translates a module to bytecode. An expression leaves one value on the stack, and a statement none. */
final class BytecodeCompiler {
    /** {@code hasIterator} says that {@code break} must first pop one. */
    private record Loop(Label start, Label end, boolean hasIterator) {}

    private final SourceFile source;
    private final List<Instruction> code = new ArrayList<>();
    private final Deque<Loop> loops = new ArrayDeque<>();
    private final Set<String> assigned = new HashSet<>();

    private BytecodeCompiler(SourceFile source) {
        this.source = source;
    }

    static List<Instruction> compile(ParsedModule module) {
        BytecodeCompiler compiler = new BytecodeCompiler(module.source());
        compiler.block(module.tree().body());
        compiler.emit(LOAD_CONST, new Value.None(), Span.NONE);
        compiler.emit(RETURN_VALUE, Span.NONE);
        compiler.checkNames();
        return compiler.code;
    }

    private void checkNames() {
        for (Instruction load : code) {
            if (load.opcode() == LOAD_NAME
                    && !assigned.contains(load.name())
                    && Builtin.named(load.name()).isEmpty()) {
                throw refuse("the name '" + load.name() + "'", load.span());
            }
        }
    }

    private void block(List<Stmt> statements) {
        statements.forEach(this::statement);
    }

    private void statement(Stmt stmt) {
        Span at = stmt.span();
        switch (stmt) {
            case Stmt.Pass _ -> {}
            case Stmt.ExprStmt(Expr value, var _) -> {
                expression(value);
                emit(POP_TOP, at);
            }
            case Stmt.Assign(List<Expr> targets, Expr value, var _) -> {
                expression(value);
                for (int i = 0; i < targets.size(); i++) {
                    if (i < targets.size() - 1) {
                        emit(COPY, 1, at);
                    }
                    store(targets.get(i));
                }
            }
            case Stmt.AnnAssign assign
            when assign.value() != null -> {
                expression(assign.value());
                store(assign.target());
            }
            case Stmt.AugAssign assign -> {
                expression(assign.target());
                expression(assign.value());
                emit(BINARY_OP, assign.op(), at);
                store(assign.target());
            }
            case Stmt.If(Expr test, List<Stmt> body, List<Stmt> orelse, var _) -> {
                if (orelse.isEmpty()) {
                    Label end = jumpUnless(test);
                    block(body);
                    place(end);
                } else {
                    choose(test, () -> block(body), () -> block(orelse));
                }
            }
            case Stmt.While(Expr test, List<Stmt> body, List<Stmt> orelse, var _) -> {
                Loop loop = new Loop(place(new Label()), new Label(), false);
                finishLoop(loop, jumpUnless(test), body, orelse);
            }
            case Stmt.For(Expr target, Expr iter, List<Stmt> body, List<Stmt> orelse, var _) -> {
                expression(iter);
                emit(GET_ITER, iter.span());
                Loop loop = new Loop(place(new Label()), new Label(), true);
                Label exhausted = jump(FOR_ITER, iter.span());
                store(target);
                finishLoop(loop, exhausted, body, orelse);
            }
            case Stmt.Break _ -> {
                if (loops.element().hasIterator()) {
                    emit(POP_TOP, at);
                }
                emit(JUMP_FORWARD, loops.element().end(), at);
            }
            case Stmt.Continue _ -> emit(JUMP_BACKWARD, loops.element().start(), at);
            default -> throw refuse(stmt);
        }
    }

    private void finishLoop(Loop loop, Label exhausted, List<Stmt> body, List<Stmt> orelse) {
        loops.push(loop);
        block(body);
        loops.pop();
        emit(JUMP_BACKWARD, loop.start(), code.getLast().span());
        place(exhausted);
        block(orelse);
        place(loop.end());
    }

    private void store(Expr target) {
        if (!(target instanceof Expr.Name name)) {
            throw refuse("assignment to a " + target.getClass().getSimpleName(), target.span());
        }
        assigned.add(name.id());
        emit(STORE_NAME, name.id(), name.span());
    }

    private void expression(Expr expr) {
        Span at = expr.span();
        switch (expr) {
            case Expr.Constant constant -> emit(LOAD_CONST, constant(constant.value(), at), at);
            case Expr.Name name -> emit(LOAD_NAME, name.id(), at);
            case Expr.UnaryOp unary -> apply(UNARY_OP, unary.op(), List.of(unary.operand()), at);
            case Expr.BinOp binary -> apply(BINARY_OP, binary.op(), List.of(binary.left(), binary.right()), at);
            case Expr.ListExpr list -> apply(BUILD_LIST, list.elts().size(), list.elts(), at);
            case Expr.Tuple tuple -> apply(BUILD_TUPLE, tuple.elts().size(), tuple.elts(), at);
            case Expr.IfExp(Expr test, Expr body, Expr orelse, var _) ->
                choose(test, () -> expression(body), () -> expression(orelse));
            case Expr.BoolOp logic -> shortCircuit(logic);
            case Expr.Compare comparison -> compare(comparison);
            case Expr.Call call -> {
                if (!call.keywords().isEmpty()) {
                    throw refuse("keyword arguments", call.keywords().getFirst().span());
                }
                expression(call.func());
                apply(CALL, call.args().size(), call.args(), at);
            }
            default -> throw refuse(expr);
        }
    }

    private Value constant(Literal literal, Span at) {
        return switch (literal) {
            case Literal.None _ -> new Value.None();
            case Literal.Bool(boolean value) -> new Value.Bool(value);
            case Literal.Int(var value) -> new Value.Int(value);
            case Literal.Float(double value) -> new Value.Real(value);
            case Literal.Str(var value) -> new Value.Str(value.toString());
            case Literal.Bytes _, Literal.Complex _, Literal.Ellipsis _ ->
                throw refuse("the constant " + literal.repr(), at);
        };
    }

    private void apply(Opcode opcode, Object argument, List<Expr> operands, Span at) {
        operands.forEach(this::expression);
        emit(opcode, argument, at);
    }

    private void choose(Expr test, Runnable ifTrue, Runnable ifFalse) {
        Label otherwise = jumpUnless(test);
        ifTrue.run();
        Label end = jump(JUMP_FORWARD, code.getLast().span());
        place(otherwise);
        ifFalse.run();
        place(end);
    }

    private void shortCircuit(Expr.BoolOp logic) {
        Label end = new Label();
        for (Expr operand : logic.values().subList(0, logic.values().size() - 1)) {
            expression(operand);
            leaveWithTop(logic.op() == BoolOperator.AND ? POP_JUMP_IF_FALSE : POP_JUMP_IF_TRUE, end, logic.span());
        }
        expression(logic.values().getLast());
        place(end);
    }

    /** In {@code a < b < c}, b is evaluated once, so a copy of it waits below the first result. */
    private void compare(Expr.Compare chain) {
        Span at = chain.span();
        int last = chain.ops().size() - 1;
        Label failed = new Label();
        expression(chain.left());
        for (int i = 0; i < last; i++) {
            expression(chain.comparators().get(i));
            emit(SWAP, 2, at);
            emit(COPY, 2, at);
            emit(COMPARE_OP, chain.ops().get(i), at);
            leaveWithTop(POP_JUMP_IF_FALSE, failed, at);
        }
        apply(COMPARE_OP, chain.ops().get(last), List.of(chain.comparators().get(last)), at);
        if (last > 0) {
            Label end = jump(JUMP_FORWARD, at);
            place(failed);
            emit(SWAP, 2, at);
            emit(POP_TOP, at);
            place(end);
        }
    }

    /** Jumps and keeps the top value, or else drops it and goes on. */
    private void leaveWithTop(Opcode conditionalJump, Label label, Span at) {
        emit(COPY, 1, at);
        emit(conditionalJump, label, at);
        emit(POP_TOP, at);
    }

    private Label jumpUnless(Expr test) {
        expression(test);
        return jump(POP_JUMP_IF_FALSE, test.span());
    }

    private Label jump(Opcode opcode, Span at) {
        Label label = new Label();
        emit(opcode, label, at);
        return label;
    }

    private Label place(Label label) {
        label.position = code.size();
        return label;
    }

    private void emit(Opcode opcode, Span at) {
        emit(opcode, Instruction.NO_ARGUMENT, at);
    }

    private void emit(Opcode opcode, Object argument, Span at) {
        code.add(new Instruction(opcode, argument, at));
    }

    private CompileError refuse(Node node) {
        return refuse(
                node.getClass().getSimpleName() + (node instanceof Stmt ? " statements" : " expressions"), node.span());
    }

    private CompileError refuse(String what, Span at) {
        return new CompileError(Diagnostic.error(
                StackBackend.NAME, source, at, Fault.uncovered(what).description()));
    }
}
