package dev.pyc.api.ast;

/** A prefix operator. */
public enum UnaryOperator {
    INVERT("~"),
    NOT("not"),
    U_ADD("+"),
    U_SUB("-");

    private final String symbol;

    UnaryOperator(String symbol) {
        this.symbol = symbol;
    }

    /** The operator as it is written in Python. */
    public String symbol() {
        return symbol;
    }
}
