package dev.pyc.api.ast;

import com.google.common.base.CaseFormat;
import dev.pyc.api.source.Span;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints a tree exactly as CPython's {@code ast.dump(tree, show_empty=True)} does, by reading the nodes' records. */
public final class AstDump {
    private static final Map<Class<?>, String> PYTHON_NAMES = Map.ofEntries(
            Map.entry(ModuleNode.class, "Module"),
            Map.entry(Stmt.ExprStmt.class, "Expr"),
            Map.entry(Expr.ListExpr.class, "List"),
            Map.entry(Expr.SetExpr.class, "Set"),
            Map.entry(Arguments.class, "arguments"),
            Map.entry(Arg.class, "arg"),
            Map.entry(Keyword.class, "keyword"),
            Map.entry(WithItem.class, "withitem"),
            Map.entry(MatchCase.class, "match_case"),
            Map.entry(Comprehension.class, "comprehension"),
            Map.entry(Alias.class, "alias"));

    private static final ClassValue<RecordComponent[]> FIELDS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    private enum Detail {
        ONE_NODE,
        TREE,
        POSITIONS
    }

    private final StringBuilder out = new StringBuilder();
    private final Detail detail;

    private AstDump(Detail detail) {
        this.detail = detail;
    }

    /** One line, with no line break at its end. */
    public static String dump(Node node) {
        return new AstDump(Detail.TREE).node(node).toString();
    }

    /** Like {@code include_attributes=True}, except that columns count code points where CPython's count bytes. */
    public static String dumpWithPositions(Node node) {
        return new AstDump(Detail.POSITIONS).node(node).toString();
    }

    /** One node, with an ellipsis for each of its children. */
    public static String dumpShallow(Node node) {
        return new AstDump(Detail.ONE_NODE).node(node).toString();
    }

    private StringBuilder node(Node node) {
        out.append(PYTHON_NAMES.getOrDefault(node.getClass(), node.getClass().getSimpleName()));
        out.append('(');
        for (RecordComponent field : FIELDS.get(node.getClass())) {
            Object value = read(field, node);
            if (value != null && !(value instanceof Span)) {
                field(CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_UNDERSCORE, field.getName()), value);
            }
        }
        if (node instanceof ModuleNode) {
            field("type_ignores", List.of());
        }
        if (detail == Detail.POSITIONS && hasPositionInPython(node)) {
            field("lineno", node.span().line());
            field("col_offset", node.span().column());
            field("end_lineno", node.span().endLine());
            field("end_col_offset", node.span().endColumn());
        }
        return out.append(')');
    }

    private static boolean hasPositionInPython(Node node) {
        return switch (node) {
            case ModuleNode _, Arguments _, WithItem _, MatchCase _, Comprehension _ -> false;
            default -> true;
        };
    }

    private void field(String name, Object value) {
        out.append(out.charAt(out.length() - 1) == '(' ? "" : ", ").append(name).append('=');
        value(value);
    }

    private void value(@Nullable Object value) {
        switch (value) {
            case null -> out.append("None");
            case Node _ when detail == Detail.ONE_NODE -> out.append("...");
            case Node node -> node(node);
            case List<?> list -> list(list);
            case Literal literal -> out.append(literal.repr());
            case String name -> out.append(PyString.of(name).repr());
            case Boolean flag -> out.append(flag ? 1 : 0);
            case Enum<?> constant ->
                out.append(CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, constant.name()))
                        .append("()");
            default -> out.append(value);
        }
    }

    private void list(List<?> items) {
        out.append('[');
        for (int i = 0; i < items.size(); i++) {
            out.append(i == 0 ? "" : ", ");
            value(items.get(i));
        }
        out.append(']');
    }

    private static @Nullable Object read(RecordComponent field, Node node) {
        try {
            return field.getAccessor().invoke(node);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + field, e);
        }
    }
}
