package dev.pyc.typecheck.records;

import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The likely {@code __match_args__} of the program's classes, which are told apart by name alone. */
public final class MatchArguments {
    private final Map<String, Stmt.ClassDef> classes = new HashMap<>();

    /** Takes in the classes of a scope, at any depth. */
    public void add(Scope scope) {
        if (scope.kind() == Scope.Kind.CLASS && scope.node() instanceof Stmt.ClassDef def) {
            classes.putIfAbsent(def.name(), def);
        }
        for (Scope child : scope.children()) {
            add(child);
        }
    }

    /** For the class that an expression names; empty if there is no guess. */
    public List<String> guess(Expr type) {
        return fields(type, new ArrayList<>()).stream().map(Field::name).toList();
    }

    private List<Field> fields(Expr type, List<String> visited) {
        String name = Syntax.lastName(type);
        Stmt.ClassDef def = classes.get(name);
        if (def == null || visited.contains(name)) {
            return List.of();
        }
        visited.add(name);
        for (Stmt stmt : def.body()) {
            boolean declares = stmt instanceof Stmt.Assign assign
                    && Syntax.endsIn(assign.targets().getFirst(), "__match_args__");
            List<String> written = declares ? Syntax.texts(Syntax.assignedValue(stmt)) : null;
            if (written != null) {
                return written.stream()
                        .map(text -> new Field(text, null, false, false))
                        .toList();
            }
        }
        List<Field> inherited = List.of();
        for (Expr base : def.bases().reversed()) {
            inherited = Field.merge(inherited, fields(base, visited));
        }
        return Field.merge(inherited, Field.declaredIn(def));
    }
}
