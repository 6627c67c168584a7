package dev.pyc.cli.pipeline;

import static java.util.stream.Collectors.joining;

import dev.pyc.cli.Failure;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Puts the passes over one form in order: by their rules, then by name. A replacement takes the replaced one's place. */
final class PassOrder<T> {
    /** Each place is named after the pass that first had it. */
    private final Map<String, Step<T>> places = new TreeMap<>();

    private final Map<String, Set<String>> earlier = new HashMap<>();

    private PassOrder() {}

    static <T> List<Step<T>> of(Collection<Step<T>> steps) {
        PassOrder<T> order = new PassOrder<>();
        steps.stream().filter(step -> step.info().replaced() == null).forEach(order::add);
        steps.forEach(order::replace);
        steps.forEach(order::constrain);
        return order.sorted();
    }

    private void add(Step<T> step) {
        Step<T> other = places.put(step.name(), step);
        if (other != null) {
            throw Failure.wrongCall(other + " and " + step + " have the same name");
        }
        earlier.put(step.name(), new TreeSet<>());
    }

    private void replace(Step<T> step) {
        String replaced = step.info().replaced();
        if (replaced == null) {
            return;
        }
        Step<T> old = places.put(replaced, step);
        if (old == null) {
            throw unknown(step, "replaces", replaced);
        }
        if (old.info().replaced() != null) {
            throw Failure.wrongCall(old + " and " + step + " both replace '" + replaced + "'");
        }
    }

    private void constrain(Step<T> step) {
        String own = placeOf(step.name(), step);
        step.info().runsAfter().forEach(name -> earlierThan(own).add(placeOf(name, step)));
        step.info()
                .runsBefore()
                .forEach(name -> earlierThan(placeOf(name, step)).add(own));
    }

    private Set<String> earlierThan(String place) {
        return earlier.computeIfAbsent(place, _ -> new TreeSet<>());
    }

    private String placeOf(String name, Step<T> asker) {
        return places.entrySet().stream()
                .filter(place -> place.getValue().answersTo(name))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> unknown(asker, "is ordered against", name));
    }

    private static Failure unknown(Step<?> step, String verb, String name) {
        return Failure.wrongCall(step + " " + verb + " '" + name + "', but no pass at that point has that name");
    }

    private List<Step<T>> sorted() {
        List<String> done = new ArrayList<>();
        Set<String> waiting = new TreeSet<>(places.keySet());
        while (!waiting.isEmpty()) {
            String next = waiting.stream()
                    .filter(place -> done.containsAll(earlierThan(place)))
                    .findFirst()
                    .orElseThrow(() -> cycleAmong(waiting));
            waiting.remove(next);
            done.add(next);
        }
        return done.stream().map(places::get).toList();
    }

    /** Every waiting place waits for another, so following them must come back to one. */
    private Failure cycleAmong(Set<String> waiting) {
        List<String> path = new ArrayList<>();
        String place = waiting.iterator().next();
        while (!path.contains(place)) {
            path.add(place);
            place = earlierThan(place).stream()
                    .filter(waiting::contains)
                    .findFirst()
                    .orElseThrow();
        }
        path.add(place);
        return Failure.wrongCall("the passes' order has a cycle: "
                + path.subList(path.indexOf(place), path.size()).stream()
                        .map(name -> String.valueOf(places.get(name)))
                        .collect(joining(" runs after ")));
    }
}
