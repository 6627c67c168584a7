package dev.pyc.api.ast;

/** A short-circuiting operator. */
public enum BoolOperator {
    AND("and"),
    OR("or");

    private final String symbol;

    BoolOperator(String symbol) {
        this.symbol = symbol;
    }

    /** The operator as it is written in Python. */
    public String symbol() {
        return symbol;
    }
}
