package dev.pyc.parser.validate;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Literal;
import dev.pyc.api.ast.Operator;
import dev.pyc.api.ast.Pattern;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that a pattern binds each name once, asks for each key once, and leaves no later pattern unreachable. */
final class PatternChecker {
    private final Rules rules;

    PatternChecker(Rules rules) {
        this.rules = rules;
    }

    /** {@code mayAlwaysMatch} is false if another case or alternative would be tried after this pattern. */
    void check(Pattern pattern, boolean mayAlwaysMatch) {
        check(pattern, mayAlwaysMatch, new HashSet<>());
    }

    private void check(Pattern pattern, boolean mayAlwaysMatch, Set<String> bound) {
        switch (pattern) {
            case Pattern.MatchSingleton _ -> {}
            case Pattern.MatchValue value -> {
                if (value.value() instanceof Expr.JoinedStr) {
                    throw rules.error(value, "patterns may only match literals and attribute lookups");
                }
            }
            case Pattern.MatchStar star -> bind(star.name(), star, bound);
            case Pattern.MatchAs capture -> capture(capture, mayAlwaysMatch, bound);
            case Pattern.MatchOr choice -> alternatives(choice, mayAlwaysMatch, bound);
            case Pattern.MatchSequence sequence -> {
                if (sequence.patterns().stream()
                                .filter(Pattern.MatchStar.class::isInstance)
                                .count()
                        > 1) {
                    throw rules.error(sequence, "multiple starred names in sequence pattern");
                }
                parts(sequence.patterns(), bound);
            }
            case Pattern.MatchMapping mapping -> {
                keys(mapping);
                parts(mapping.patterns(), bound);
                bind(mapping.rest(), mapping, bound);
            }
            case Pattern.MatchClass cls -> {
                attributes(cls);
                parts(cls.patterns(), bound);
                parts(cls.kwdPatterns(), bound);
            }
        }
    }

    private void parts(List<Pattern> parts, Set<String> bound) {
        for (Pattern part : parts) {
            check(part, /* mayAlwaysMatch= */ true, bound);
        }
    }

    private void capture(Pattern.MatchAs capture, boolean mayAlwaysMatch, Set<String> bound) {
        if (capture.pattern() != null) {
            check(capture.pattern(), mayAlwaysMatch, bound);
        } else if (!mayAlwaysMatch) {
            String what = capture.name() == null ? "wildcard" : "name capture '" + capture.name() + "'";
            throw rules.error(capture, what + " makes remaining patterns unreachable");
        }
        bind(capture.name(), capture, bound);
    }

    private void alternatives(Pattern.MatchOr choice, boolean mayAlwaysMatch, Set<String> bound) {
        List<Pattern> alternatives = choice.patterns();
        Set<String> common = new LinkedHashSet<>();
        for (int i = 0; i < alternatives.size(); i++) {
            Set<String> names = i == 0 ? common : new HashSet<>();
            check(alternatives.get(i), mayAlwaysMatch && i == alternatives.size() - 1, names);
            if (!names.equals(common)) {
                throw rules.error(choice, "alternative patterns bind different names");
            }
        }
        for (String name : common) {
            bind(name, choice, bound);
        }
    }

    private void bind(@Nullable String name, Pattern at, Set<String> bound) {
        rules.checkBinding(name, at);
        if (name != null && !bound.add(name)) {
            throw rules.error(at, "multiple assignments to name '" + name + "' in pattern");
        }
    }

    private void attributes(Pattern.MatchClass cls) {
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < cls.kwdAttrs().size(); i++) {
            String name = cls.kwdAttrs().get(i);
            rules.checkBinding(name, cls.kwdPatterns().get(i));
            if (!seen.add(name)) {
                throw rules.error(cls.kwdPatterns().get(i), "attribute name repeated in class pattern: " + name);
            }
        }
    }

    private void keys(Pattern.MatchMapping mapping) {
        Set<Object> seen = new HashSet<>();
        for (Expr key : mapping.keys()) {
            if (key instanceof Expr.JoinedStr) {
                throw rules.error(mapping, "mapping pattern keys may only match literals and attribute lookups");
            }
            if (!(key instanceof Expr.Attribute) && !seen.add(valueOf(key))) {
                String shown = key instanceof Expr.Constant constant
                        ? constant.value().repr()
                        : rules.file().text(key.span());
                throw rules.error(mapping, "mapping pattern checks duplicate key (" + shown + ")");
            }
        }
    }

    /** A value that is equal for keys that are equal in Python, as {@code 1}, {@code 1.0} and {@code True} are. */
    private static Object valueOf(Expr key) {
        if (key instanceof Expr.Constant constant) {
            Literal value = constant.value();
            if (value instanceof Literal.Str || value instanceof Literal.Bytes || value instanceof Literal.None) {
                return value;
            }
        }
        return List.of(part(key, false).stripTrailingZeros(), part(key, true).stripTrailingZeros());
    }

    /** The real or the imaginary part of a signed number or of a complex literal. */
    private static BigDecimal part(Expr number, boolean imaginary) {
        return switch (number) {
            case Expr.UnaryOp negated -> part(negated.operand(), imaginary).negate();
            case Expr.BinOp sum when !imaginary -> part(sum.left(), false);
            case Expr.BinOp sum when sum.op() == Operator.ADD -> part(sum.right(), true);
            case Expr.BinOp difference -> part(difference.right(), true).negate();
            case Expr.Constant(Literal.Complex(double value), var _, var _) when imaginary -> exactly(value);
            case Expr.Constant(Literal.Float(double value), var _, var _) when !imaginary -> exactly(value);
            case Expr.Constant(Literal.Int(BigInteger value), var _, var _) when !imaginary -> new BigDecimal(value);
            case Expr.Constant(Literal.Bool(boolean value), var _, var _) when value && !imaginary -> BigDecimal.ONE;
            default -> BigDecimal.ZERO;
        };
    }

    /** A literal that overflows to infinity becomes a number that no other literal can equal. */
    private static BigDecimal exactly(double value) {
        return Double.isFinite(value) ? new BigDecimal(value) : new BigDecimal("0.1");
    }
}
