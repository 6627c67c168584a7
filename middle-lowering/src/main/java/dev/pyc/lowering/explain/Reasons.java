package dev.pyc.lowering.explain;

import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Place;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Rt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Words why one site of specialised code is slower than it could be. */
record Reasons(CoreProgram program, List<Site> sites, Remains remains, Site site, Remains.Line line) {
    private static final int LONGEST_TYPE = 60;

    /** With the operators, these are the intrinsics that a user writes; the rest carry out statements. */
    private static final Set<Intrinsic> WRITTEN = Set.of(
            Intrinsic.NEG,
            Intrinsic.POS,
            Intrinsic.INVERT,
            Intrinsic.CONTAINS,
            Intrinsic.GET_ITEM,
            Intrinsic.SET_ITEM,
            Intrinsic.DEL_ITEM,
            Intrinsic.UNPACK,
            Intrinsic.UNPACK_STARRED,
            Intrinsic.CALL_SPREAD);

    /** Each note is a line, and then a line for each of its causes. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        Primitive generic = genericCall();
        boolean mayBeGeneric = generic != null && remains.mayCall(line, generic);
        for (int operand = 0; operand < decidingOperands(); operand++) {
            Type type = site.types().get(operand);
            if (type.has(Atom.Special.ANY) && mayBeGeneric) {
                notes.add(unknown(operand));
            } else if (isMixed(type) && (mayBeGeneric || site.isOperator()) && !isExplainedWhereMade(operand)) {
                notes.add(mixed(operand));
            }
        }
        if (notes.isEmpty()
                && generic != null
                && remains.usuallyCalls(line, generic)
                && !isPlainArithmetic()
                && !(site.op() instanceof Op.LoadMethod)) {
            notes.add("generic: " + action() + " goes through the runtime's general routine\n");
        }
        mixedItems().ifPresent(notes::add);
        bigInts().ifPresent(notes::add);
        return notes;
    }

    /** Such a site is inline, so a generic call on its line is for another use of its operator, such as formatting. */
    private boolean isPlainArithmetic() {
        return site.isOperator()
                && site.intrinsic() != Intrinsic.POW
                && site.types().stream().allMatch(type -> type.only() instanceof Atom.Int || type.is(Atom.FLOAT));
    }

    /** What the baseline calls for this site. */
    private @Nullable Primitive genericCall() {
        return switch (site.op()) {
            case Op.Apply apply
            when site.isOperator() || WRITTEN.contains(apply.intrinsic()) -> Rt.of(apply.intrinsic());
            case Op.Call _ -> Rt.CALL;
            case Op.CallMethod _ -> Rt.CALL_METHOD;
            case Op.LoadMethod _ -> Rt.LOAD_METHOD;
            case Op.LoadAttribute _ -> Rt.LOAD_ATTRIBUTE;
            case Op.StoreAttribute _ -> Rt.STORE_ATTRIBUTE;
            case null -> site.readsItem() ? Rt.STEP : site.terminator() instanceof Terminator.Branch ? Hot.TRUTH : null;
            default -> null;
        };
    }

    /** Whether the operand is part of this expression, and is mixed only because its own operands are. */
    private boolean isExplainedWhereMade(int operand) {
        return site.operands().get(operand) instanceof Local local
                && site.function().locals().get(local.index()).isEmpty()
                && site.definitionsOf(local).stream()
                        .anyMatch(made -> made.isOperator()
                                ? made.types().stream().anyMatch(Reasons::isMixed)
                                : mixedListAt(made) != null);
    }

    /** How many operands choose what the site does; the rest are only handed on. */
    private int decidingOperands() {
        return site.op() instanceof Op.CallMethod
                ? 0
                : Math.min(site.isOperator() ? 2 : 1, site.types().size());
    }

    private String action() {
        String types = String.join(
                " and ",
                site.types().stream()
                        .limit(decidingOperands())
                        .map(Reasons::brief)
                        .toList());
        return switch (site.op()) {
            case Op.Call _, Op.CallMethod _ -> "the call " + quote(site);
            case null -> (site.readsItem() ? "iterating over " : "testing ") + types;
            default -> quote(site) + (types.isEmpty() ? "" : " on " + types);
        };
    }

    /** An instance or None is one pointer, which costs nothing extra. */
    private static boolean isMixed(Type type) {
        List<Atom> kinds = kindsOf(type);
        return kinds.size() > 1 && kinds.stream().anyMatch(atom -> atom instanceof Atom.Int || atom.equals(Atom.FLOAT));
    }

    private static List<Atom> kindsOf(Type type) {
        Map<String, Atom> kinds = new TreeMap<>();
        type.filter(atom -> atom != Atom.Special.UNBOUND).atoms().forEach(atom -> kinds.put(Causes.kindOf(atom), atom));
        return List.copyOf(kinds.values());
    }

    private String unknown(int operand) {
        return "dynamic: the type of " + nameOf(operand) + " is unknown\n"
                + cause("it becomes unknown", causes(Atom.Special.ANY).ofOperand(site, operand));
    }

    private String mixed(int operand) {
        Type type = site.types().get(operand);
        return "dynamic: " + nameOf(operand) + " is " + brief(type) + ", so it is tested here\n"
                + origins(type, causes -> causes.ofOperand(site, operand));
    }

    /** Where each alternative of a type comes from. Those that share a line are named together. */
    private String origins(Type type, Function<Causes, Optional<Site>> search) {
        Map<String, List<String>> kinds = new LinkedHashMap<>();
        for (Atom atom : kindsOf(type)) {
            String kind = atom == Atom.Special.ANY ? "an unknown value" : Causes.kindOf(atom);
            search.apply(causes(atom))
                    .ifPresent(origin -> kinds.computeIfAbsent(where(origin), _ -> new ArrayList<>())
                            .add(kind));
        }
        StringBuilder text = new StringBuilder();
        kinds.forEach((where, names) -> text.append(
                "    " + String.join(", ", names) + (names.size() == 1 ? " comes in" : " come in") + where));
        return text.toString();
    }

    /** A long type loses what its containers hold. */
    private static String brief(Type type) {
        return type.toString().length() <= LONGEST_TYPE
                ? type.toString()
                : String.join(" | ", kindsOf(type).stream().map(Causes::kindOf).toList());
    }

    /** The items of the list that a site reads or writes one of, if they are mixed. */
    private static @Nullable Place mixedListAt(Site access) {
        boolean touchesItem = access.readsItem() || access.intrinsic() == Intrinsic.SET_ITEM;
        Atom.Container list = touchesItem ? access.types().getFirst().container("list") : null;
        return list != null && isMixed(list.places().getFirst().type())
                ? list.places().getFirst()
                : null;
    }

    private Optional<String> mixedItems() {
        Place items = mixedListAt(site);
        if (items == null) {
            return Optional.empty();
        }
        return Optional.of("boxed: " + nameOf(0) + " holds " + brief(items.type()) + ", not raw numbers\n"
                + origins(items.type(), causes -> causes.ofPlace(items)));
    }

    private Optional<String> bigInts() {
        return site.finding().result().atoms().stream()
                .filter(atom -> Causes.isBig(atom) && site.isOperator() && remains.mayCall(line, Hot.BIG_ARITHMETIC))
                .findFirst()
                .map(big -> "big ints: " + quote(site) + " may outgrow a register, and then allocates\n"
                        + cause("nothing bounds the result", causes(big).ofResult(site)));
    }

    private Causes causes(Atom wanted) {
        return new Causes(program, sites, wanted);
    }

    private String cause(String what, Optional<Site> cause) {
        return cause.map(origin -> "    " + what + where(origin)).orElse("");
    }

    private String where(Site origin) {
        SourceFile source = sourceOf(origin);
        int number = origin.span().line();
        String file = source.path().equals(line.file()) ? "" : " of " + source.path();
        return " on line " + number + file + ": " + source.line(number).strip() + "\n";
    }

    /** The variable's name, or else the expression that made the value. */
    private String nameOf(int operand) {
        if (!(site.operands().get(operand) instanceof Local local)) {
            return "a constant";
        }
        String name = site.function().locals().get(local.index());
        if (!name.isEmpty()) {
            return "`" + name + "`";
        }
        Site made = site.definitionsOf(local).stream().findFirst().orElse(site);
        Intrinsic operator = site.intrinsic();
        boolean isUpdated = operator != null && operator != operator.plain() && operand == 0;
        return isUpdated ? "the old value" : quote(made);
    }

    private String quote(Site quoted) {
        Span span = quoted.span();
        int[] text = span.isNone()
                ? new int[0]
                : sourceOf(quoted).line(span.line()).codePoints().toArray();
        boolean isOneLine = span.endLine() == span.line();
        int end = isOneLine ? Math.min(span.endColumn(), text.length) : text.length;
        int start = Math.min(span.column(), end);
        return "`" + new String(text, start, end - start) + (isOneLine ? "`" : " ...`");
    }

    private SourceFile sourceOf(Site other) {
        return program.module(other.function().module()).source();
    }
}
