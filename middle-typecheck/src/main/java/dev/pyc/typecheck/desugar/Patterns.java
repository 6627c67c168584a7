package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.MatchCase;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Pattern;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code match}. A pattern falls through if it matches, and its names are bound only once all of it has. */
final class Patterns extends Translator {
    private static final Set<String> MATCH_THEMSELVES =
            Set.of("bool", "bytearray", "bytes", "dict", "float", "frozenset", "int", "list", "set", "str", "tuple");

    private Map<String, Operand> captures = new LinkedHashMap<>();

    Patterns(Frame frame) {
        super(frame);
    }

    void match(Stmt.Match match) {
        Item item = frame.assignments.item(match.subject());
        Item subject = item instanceof Item.Whole(Operand value) ? new Item.Whole(code.snapshot(value)) : item;
        Label end = code.label();
        for (MatchCase clause : match.cases()) {
            int mark = code.markTemporaries();
            Label next = code.label();
            captures.clear();
            test(clause.pattern(), subject, next);
            captures.forEach(frame.names::store);
            if (clause.guard() != null) {
                frame.conditions.require(clause.guard(), next);
            }
            code.releaseTemporaries(mark);
            frame.statements.block(clause.body());
            code.jump(end);
            code.place(next);
        }
        code.place(end);
    }

    private void test(Pattern pattern, Item subject, Label failure) {
        if (isWildcard(pattern)) {
            return;
        }
        if (pattern instanceof Pattern.MatchOr or) {
            alternatives(or, subject, failure);
        } else if (subject instanceof Item.Parts(List<Item> parts)
                && pattern instanceof Pattern.MatchSequence sequence
                && sequence.patterns().size() == parts.size()
                && starIndex(sequence) < 0) {
            for (int i = 0; i < parts.size(); i++) {
                test(sequence.patterns().get(i), parts.get(i), failure);
            }
        } else {
            test(pattern, subject.build(code), failure);
        }
    }

    private void test(Pattern pattern, Operand subject, Label failure) {
        Span outer = frame.moveTo(pattern.span());
        switch (pattern) {
            case Pattern.MatchValue value ->
                code.jumpUnless(code.apply(Intrinsic.EQ, subject, frame.value(value.value())), failure);
            case Pattern.MatchSingleton singleton ->
                code.jumpUnless(code.apply(Intrinsic.IS, subject, new Constant.Scalar(singleton.value())), failure);
            case Pattern.MatchAs as -> {
                if (as.pattern() != null) {
                    test(as.pattern(), subject, failure);
                }
                capture(as.name(), subject);
            }
            case Pattern.MatchStar star -> capture(star.name(), subject);
            case Pattern.MatchOr or -> alternatives(or, new Item.Whole(subject), failure);
            case Pattern.MatchSequence sequence -> sequence(sequence, subject, failure);
            case Pattern.MatchMapping mapping -> mapping(mapping, subject, failure);
            case Pattern.MatchClass instance -> instance(instance, subject, failure);
        }
        code.moveTo(outer);
    }

    private void capture(@Nullable String name, Operand value) {
        if (name != null) {
            captures.put(name, value);
        }
    }

    private static boolean isWildcard(Pattern pattern) {
        return (pattern instanceof Pattern.MatchAs as && as.name() == null)
                || (pattern instanceof Pattern.MatchStar star && star.name() == null);
    }

    private void alternatives(Pattern.MatchOr or, Item subject, Label failure) {
        Map<String, Operand> outer = captures;
        Map<String, Local> shared = new LinkedHashMap<>();
        Label matched = code.label();
        for (Pattern alternative : or.patterns()) {
            Label next = code.label();
            captures = new LinkedHashMap<>();
            test(alternative, subject, next);
            captures.forEach((name, value) -> code.move(shared.computeIfAbsent(name, _ -> code.temporary()), value));
            code.jump(matched);
            code.place(next);
        }
        code.jump(failure);
        code.place(matched);
        captures = outer;
        captures.putAll(shared);
    }

    private static int starIndex(Pattern.MatchSequence sequence) {
        for (int i = 0; i < sequence.patterns().size(); i++) {
            if (sequence.patterns().get(i) instanceof Pattern.MatchStar) {
                return i;
            }
        }
        return -1;
    }

    private void sequence(Pattern.MatchSequence sequence, Operand subject, Label failure) {
        List<Pattern> patterns = sequence.patterns();
        int star = starIndex(sequence);
        code.jumpUnless(code.apply(Intrinsic.IS_SEQUENCE, subject), failure);
        if (star < 0) {
            requireLength(subject, Intrinsic.EQ, patterns.size(), failure);
        } else if (patterns.size() > 1) {
            requireLength(subject, Intrinsic.GE, patterns.size() - 1, failure);
        }
        if (patterns.stream().allMatch(Patterns::isWildcard)) {
            return;
        } else if (star < 0 || !isWildcard(patterns.get(star))) {
            testItems(patterns, frame.assignments.unpacked(subject, patterns.size(), star), failure);
            return;
        }
        for (int i = 0; i < patterns.size(); i++) {
            if (!isWildcard(patterns.get(i))) {
                Operand index = i < star
                        ? Constant.of(i)
                        : code.apply(Intrinsic.SUB, code.callBuiltin("len", subject), Constant.of(patterns.size() - i));
                test(patterns.get(i), code.apply(Intrinsic.GET_ITEM, subject, index), failure);
            }
        }
    }

    private void requireLength(Operand subject, Intrinsic comparison, int length, Label failure) {
        code.jumpUnless(code.apply(comparison, code.callBuiltin("len", subject), Constant.of(length)), failure);
    }

    private void testItems(List<Pattern> patterns, Local tuple, Label failure) {
        for (int i = 0; i < patterns.size(); i++) {
            if (!isWildcard(patterns.get(i))) {
                test(patterns.get(i), code.apply(Intrinsic.ITEM, tuple, Constant.of(i)), failure);
            }
        }
    }

    private void mapping(Pattern.MatchMapping mapping, Operand subject, Label failure) {
        code.jumpUnless(code.apply(Intrinsic.IS_MAPPING, subject), failure);
        List<Operand> keys = List.of();
        if (!mapping.keys().isEmpty()) {
            requireLength(subject, Intrinsic.GE, mapping.keys().size(), failure);
            keys = frame.expressions.values(mapping.keys());
            Local values = code.apply(Intrinsic.MATCH_KEYS, subject, code.tuple(keys));
            code.jumpIf(code.isDone(values), failure);
            testItems(mapping.patterns(), values, failure);
        }
        if (mapping.rest() != null) {
            Local rest = code.build(Op.Display.DICT, List.of());
            code.perform(Intrinsic.DICT_UPDATE, rest, subject);
            for (Operand key : keys) {
                code.perform(Intrinsic.DEL_ITEM, rest, key);
            }
            capture(mapping.rest(), rest);
        }
    }

    private void instance(Pattern.MatchClass instance, Operand subject, Label failure) {
        Operand type = frame.value(instance.cls());
        boolean matchesItself = type instanceof Constant.Builtin(String name) && MATCH_THEMSELVES.contains(name);
        if (!matchesItself && !isDefinedAsClass(instance.cls())) {
            code.perform(Intrinsic.REQUIRE_CLASS, type);
        }
        code.jumpUnless(code.callBuiltin("isinstance", subject, type), failure);
        List<Pattern> patterns = new ArrayList<>(instance.patterns());
        patterns.addAll(instance.kwdPatterns());
        List<Operand> values;
        if (matchesItself && instance.patterns().size() == 1 && patterns.size() == 1) {
            values = List.of(subject);
        } else if (instance.patterns().isEmpty()) {
            values = namedAttributes(subject, instance.kwdAttrs(), failure);
        } else {
            values = guessedAttributes(instance, subject, type, failure);
        }
        for (int i = 0; i < patterns.size(); i++) {
            test(patterns.get(i), values.get(i), failure);
        }
    }

    private boolean isDefinedAsClass(Expr expr) {
        if (!(expr instanceof Expr.Name name) || frame.scope().searchedClass(name.id()) != null) {
            return false;
        }
        List<Node> binders = frame.scope().resolve(name.id()).binders();
        return binders.size() == 1 && binders.getFirst() instanceof Stmt.ClassDef;
    }

    private List<Operand> namedAttributes(Operand subject, List<String> names, Label failure) {
        List<Operand> values = new ArrayList<>();
        if (!names.isEmpty()) {
            frame.handlers.jumpOn("AttributeError", failure, () -> {
                for (String name : names) {
                    values.add(code.attribute(subject, name));
                }
            });
        }
        return values;
    }

    /** Reads the attributes by name if the class has the {@code __match_args__} that its text suggests. */
    private List<Operand> guessedAttributes(Pattern.MatchClass instance, Operand subject, Operand type, Label failure) {
        List<String> guess = frame.module.matchArguments.guess(instance.cls());
        int count = instance.patterns().size();
        List<String> names = new ArrayList<>(guess.subList(0, Math.min(count, guess.size())));
        names.addAll(instance.kwdAttrs());
        if (Set.copyOf(names).size() < count + instance.kwdAttrs().size()) {
            return positionalAttributes(instance, subject, type, failure);
        }
        Label otherwise = code.label();
        Label end = code.label();
        code.jumpUnless(code.apply(Intrinsic.HAS_MATCH_ARGS, type, texts(names.subList(0, count))), otherwise);
        List<Operand> values = namedAttributes(subject, names, failure);
        code.jump(end);
        code.place(otherwise);
        List<Operand> found = positionalAttributes(instance, subject, type, failure);
        for (int i = 0; i < values.size(); i++) {
            code.move((Local) values.get(i), found.get(i));
        }
        code.place(end);
        return values;
    }

    private static Constant texts(List<String> names) {
        return new Constant.Tuple(names.stream().map(Constant::of).toList());
    }

    private List<Operand> positionalAttributes(
            Pattern.MatchClass instance, Operand subject, Operand type, Label failure) {
        int count = instance.patterns().size();
        Constant keywords = texts(instance.kwdAttrs());
        Local tuple = code.apply(Intrinsic.MATCH_ATTRIBUTES, subject, type, Constant.of(count), keywords);
        code.jumpIf(code.isDone(tuple), failure);
        List<Operand> values = new ArrayList<>();
        for (int i = 0; i < count + instance.kwdAttrs().size(); i++) {
            values.add(code.apply(Intrinsic.ITEM, tuple, Constant.of(i)));
        }
        return values;
    }
}
