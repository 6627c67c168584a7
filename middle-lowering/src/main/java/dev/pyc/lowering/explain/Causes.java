package dev.pyc.lowering.explain;

import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Terminator;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Place;
import dev.pyc.api.types.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Follows one alternative of a type back through the program, to the site in the user's code that brought it in. */
final class Causes {
    private static final Set<Intrinsic> GROWING = Set.of(Intrinsic.MUL, Intrinsic.POW, Intrinsic.LSHIFT);
    private static final Set<Intrinsic> STORING =
            Set.of(Intrinsic.SET_ITEM, Intrinsic.LIST_APPEND, Intrinsic.SET_ADD, Intrinsic.CELL_SET);

    private final CoreProgram program;
    private final List<Site> sites;
    private final Atom wanted;
    private final Set<List<Object>> visited = new HashSet<>();

    /** @param sites all those of the program */
    Causes(CoreProgram program, List<Site> sites, Atom wanted) {
        this.program = program;
        this.sites = sites;
        this.wanted = wanted;
    }

    /** Tells alternatives apart as a user would: by their class. */
    static String kindOf(Atom atom) {
        String className = Type.classNameOf(atom);
        return className != null ? className : Type.of(atom).toString();
    }

    Optional<Site> ofOperand(Site site, int operand) {
        if (!holds(site.types().get(operand)) || !visited.add(List.of(site, operand))) {
            return Optional.empty();
        }
        if (!(site.operands().get(operand) instanceof Local local)) {
            return blame(site);
        }
        return firstOf(site.definitionsOf(local).stream().map(this::ofResult))
                .or(() -> local.index() < site.function().signature().size() ? ofParameter(site) : Optional.empty());
    }

    /** Where it is put in a place. */
    Optional<Site> ofPlace(Place place) {
        List<Site> users = sites.stream()
                .filter(site -> !site.readsItem() && hasPlace(typesAndResult(site), place::isSameAs))
                .toList();
        Stream<Optional<Site>> direct =
                users.stream().map(site -> stored(site, site.types().size() - 1));
        Stream<Optional<Site>> made = users.stream()
                .filter(site -> !hasPlace(site.types().stream(), place::isSameAs))
                .filter(site -> site.op() instanceof Op.Build
                        ? site.types().stream().anyMatch(this::holds)
                        : hasPlace(site.types().stream(), other -> holds(other.type())))
                .map(this::blame);
        return visited.add(List.of(place)) ? firstOf(direct).or(() -> firstOf(made)) : Optional.empty();
    }

    Optional<Site> ofResult(Site site) {
        if (!holds(site.finding().result())) {
            return Optional.empty();
        } else if (isBig(wanted)
                && site.op() instanceof Op.Apply apply
                && GROWING.contains(apply.intrinsic().plain())) {
            return blame(site);
        }
        Optional<Site> earlier = switch (site.op()) {
            case Op.LoadGlobal load ->
                ofStores(
                        0,
                        other -> other.op() instanceof Op.StoreGlobal store
                                && store.name().equals(load.name())
                                && other.function()
                                        .module()
                                        .equals(site.function().module()));
            case Op.LoadAttribute load ->
                ofStores(
                                1,
                                other -> other.op() instanceof Op.StoreAttribute store
                                        && store.name().equals(load.name()))
                        .or(() -> ofInputs(site));
            case null, default -> ofInputs(site);
        };
        return earlier.or(() -> isPassedOn(site) ? Optional.empty() : blame(site));
    }

    /** Whether the site only hands on what it got, as {@code x = x + 1} does around a loop. */
    private boolean isPassedOn(Site site) {
        return sources(site).anyMatch(operand -> holds(site.types().get(operand)));
    }

    /** The operands that a site's result may come from, which an index is not. */
    private static IntStream sources(Site site) {
        return IntStream.range(0, site.readsItem() ? 1 : site.types().size());
    }

    private Optional<Site> ofInputs(Site site) {
        Stream<Optional<Site>> returns = site.finding().calls().stream()
                .flatMap(call -> Site.allOf(call.target()).stream())
                .filter(exit -> exit.op() == null
                        && (exit.terminator() instanceof Terminator.Return
                                || exit.terminator() instanceof Terminator.Yield))
                .map(exit -> ofOperand(exit, 0));
        Stream<Optional<Site>> items = placesOf(site.types().stream().limit(1))
                .filter(place -> holds(place.type()))
                .map(this::ofPlace);
        return firstOf(returns).or(() -> ofAnyOperand(site)).or(() -> firstOf(items));
    }

    private Optional<Site> ofAnyOperand(Site site) {
        return firstOf(sources(site).mapToObj(operand -> ofOperand(site, operand)));
    }

    private Optional<Site> ofParameter(Site use) {
        return firstOf(sites.stream()
                        .filter(site -> site.finding().calls().stream()
                                .anyMatch(call -> call.target().equals(use.version())))
                        .map(this::ofAnyOperand))
                .or(() -> blame(Site.allOf(use.version()).getFirst()).filter(_ -> wanted == Atom.Special.ANY));
    }

    private Optional<Site> ofStores(int operand, Predicate<Site> isStore) {
        return firstOf(sites.stream().filter(isStore).map(site -> stored(site, operand)));
    }

    /** A store is what mixes types, so it gets the blame; but a value was unknown or big before it was stored. */
    private Optional<Site> stored(Site site, int operand) {
        if (operand < 0 || !holds(site.types().get(operand)) || !isStore(site, operand)) {
            return Optional.empty();
        }
        return wanted == Atom.Special.ANY || isBig(wanted)
                ? ofOperand(site, operand).or(() -> blame(site))
                : blame(site);
    }

    /** Arguments such as the count of {@code [x] * n} and the index of {@code pop(i)} go into no container. */
    private static boolean isStore(Site site, int operand) {
        return switch (site.op()) {
            case Op.StoreGlobal _, Op.StoreAttribute _ -> true;
            case Op.CallMethod _ -> operand > 1 && site.finding().result().is(Atom.NONE);
            case Op.Apply apply -> STORING.contains(apply.intrinsic());
            case null, default -> false;
        };
    }

    private boolean holds(Type type) {
        return type.atoms().stream()
                .anyMatch(atom -> isBig(wanted) ? isBig(atom) : kindOf(atom).equals(kindOf(wanted)));
    }

    static boolean isBig(Atom atom) {
        return atom instanceof Atom.Int number && number.width() == Atom.Width.BIG;
    }

    private Optional<Site> blame(Site site) {
        boolean isVisible = !program.module(site.function().module()).isLibrary()
                && !site.span().isNone();
        return isVisible ? Optional.of(site) : Optional.empty();
    }

    private static Stream<Type> typesAndResult(Site site) {
        return Stream.concat(site.types().stream(), Stream.of(site.finding().result()));
    }

    private static boolean hasPlace(Stream<Type> types, Predicate<Place> test) {
        return placesOf(types).anyMatch(test);
    }

    private static Stream<Place> placesOf(Stream<Type> types) {
        return types.flatMap(type -> type.atoms().stream())
                .flatMap(atom -> atom instanceof Atom.Container container ? container.places().stream() : Stream.of());
    }

    private static Optional<Site> firstOf(Stream<Optional<Site>> searches) {
        return searches.flatMap(Optional::stream).findFirst();
    }
}
