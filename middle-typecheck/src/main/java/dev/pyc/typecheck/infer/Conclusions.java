package dev.pyc.typecheck.infer;

import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Place;
import dev.pyc.api.types.Specialisation;
import dev.pyc.api.types.Type;
import dev.pyc.api.types.TypedProgram;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the finished analysis into a typed program: drops unused variants, merges equal ones, and finds recursion. */
final class Conclusions {
    private static final int COMPARED_DEPTH = 4;
    /** Variants whose types branch more than this are not compared. */
    private static final int LARGEST_OUTLINE = 200;

    private final CoreProgram program;
    private final List<Variant> roots;
    private final List<ClassModel> classes;
    private final Map<Object, Variant> representatives = new HashMap<>();
    private final Map<Variant, Variant> chosen = new HashMap<>();
    /** For Tarjan's algorithm: the earliest visited variant on the stack that each can reach. */
    private final Map<Variant, Integer> lowest = new LinkedHashMap<>();

    private final Deque<Variant> stack = new ArrayDeque<>();
    private final Set<Variant> onStack = new HashSet<>();
    private int outlined;

    Conclusions(CoreProgram program, List<Variant> roots, List<ClassModel> classes) {
        this.program = program;
        this.roots = roots;
        this.classes = classes;
    }

    TypedProgram draw() {
        classes.forEach(model -> model.setLeadingFields(new FieldOrder(model).find()));
        List<Variant> starts =
                roots.stream().map(this::representative).distinct().toList();
        starts.forEach(this::visit);
        return new TypedProgram(program, List.copyOf(lowest.keySet()), List.copyOf(starts), List.copyOf(classes));
    }

    /** Variants that differ only in where their containers were made can share their code. */
    private Variant representative(Variant variant) {
        return chosen.computeIfAbsent(variant, _ -> {
            outlined = 0;
            List<Object> key =
                    List.of(outline(variant.definition, COMPARED_DEPTH), outline(variant.parameters(), COMPARED_DEPTH));
            return outlined > LARGEST_OUTLINE ? variant : representatives.computeIfAbsent(key, _ -> variant);
        });
    }

    private Object outline(Definition definition, int depth) {
        return List.of(
                definition.function(),
                outline(definition.cells.stream().map(Slot::type).toList(), depth));
    }

    private Object outline(List<Type> types, int depth) {
        List<Object> outlines = new ArrayList<>();
        for (Type type : depth == 0 || ++outlined > LARGEST_OUTLINE ? List.<Type>of() : types) {
            Set<Object> atoms = new HashSet<>();
            type.atoms().forEach(atom -> atoms.add(outline(atom, depth - 1)));
            outlines.add(atoms);
        }
        return outlines;
    }

    private Object outline(Atom atom, int depth) {
        return switch (atom) {
            case Atom.Int number -> number.known() != null ? number.known() : number.width();
            case Atom.Container(String name, var places) ->
                List.of(name, outline(places.stream().map(Place::type).toList(), depth));
            case Atom.Tuple(var items) -> outline(items, depth + 1);
            case Atom.Function(var closure) -> outline(Definition.of(closure), depth);
            default -> atom;
        };
    }

    private int visit(Variant variant) {
        Integer seen = lowest.get(variant);
        if (seen != null) {
            return onStack.contains(variant) ? seen : Integer.MAX_VALUE;
        }
        int index = lowest.size();
        lowest.put(variant, index);
        stack.push(variant);
        onStack.add(variant);
        variant.redirectCalls(this::representative);
        int reach = Integer.MAX_VALUE;
        for (Specialisation.Invocation call : variant.invocations()) {
            reach = Math.min(reach, visit((Variant) call.target()));
        }
        if (reach <= index) {
            variant.markRecursive();
            lowest.put(variant, reach);
        }
        if (reach < index) {
            return reach;
        }
        while (onStack.contains(variant)) {
            onStack.remove(stack.pop());
        }
        return Integer.MAX_VALUE;
    }
}
