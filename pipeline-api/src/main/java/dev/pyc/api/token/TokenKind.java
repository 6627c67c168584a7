package dev.pyc.api.token;

/**
 * The kinds of token, named as in Python's {@code token} module. Each reserved word has a kind of its own; the soft
 * keywords ({@code match}, {@code case}, {@code type} and those of plugins) are names.
 */
public enum TokenKind {
    NAME(""),
    NUMBER(""),
    STRING(""),
    FSTRING_START(""),
    FSTRING_MIDDLE(""),
    FSTRING_END(""),
    NEWLINE(""),
    INDENT(""),
    DEDENT(""),
    ENDMARKER(""),

    LPAR("("),
    RPAR(")"),
    LSQB("["),
    RSQB("]"),
    LBRACE("{"),
    RBRACE("}"),
    COLON(":"),
    COMMA(","),
    SEMI(";"),
    DOT("."),
    ELLIPSIS("..."),
    RARROW("->"),
    EXCLAMATION("!"),
    EQUAL("="),
    COLONEQUAL(":="),
    PLUS("+"),
    MINUS("-"),
    STAR("*"),
    DOUBLESTAR("**"),
    SLASH("/"),
    DOUBLESLASH("//"),
    PERCENT("%"),
    AT("@"),
    VBAR("|"),
    AMPER("&"),
    CIRCUMFLEX("^"),
    TILDE("~"),
    LEFTSHIFT("<<"),
    RIGHTSHIFT(">>"),
    LESS("<"),
    GREATER(">"),
    EQEQUAL("=="),
    NOTEQUAL("!="),
    LESSEQUAL("<="),
    GREATEREQUAL(">="),
    PLUSEQUAL("+="),
    MINEQUAL("-="),
    STAREQUAL("*="),
    DOUBLESTAREQUAL("**="),
    SLASHEQUAL("/="),
    DOUBLESLASHEQUAL("//="),
    PERCENTEQUAL("%="),
    ATEQUAL("@="),
    VBAREQUAL("|="),
    AMPEREQUAL("&="),
    CIRCUMFLEXEQUAL("^="),
    LEFTSHIFTEQUAL("<<="),
    RIGHTSHIFTEQUAL(">>="),

    FALSE("False"),
    NONE("None"),
    TRUE("True"),
    AND("and"),
    AS("as"),
    ASSERT("assert"),
    ASYNC("async"),
    AWAIT("await"),
    BREAK("break"),
    CLASS("class"),
    CONTINUE("continue"),
    DEF("def"),
    DEL("del"),
    ELIF("elif"),
    ELSE("else"),
    EXCEPT("except"),
    FINALLY("finally"),
    FOR("for"),
    FROM("from"),
    GLOBAL("global"),
    IF("if"),
    IMPORT("import"),
    IN("in"),
    IS("is"),
    LAMBDA("lambda"),
    NONLOCAL("nonlocal"),
    NOT("not"),
    OR("or"),
    PASS("pass"),
    RAISE("raise"),
    RETURN("return"),
    TRY("try"),
    WHILE("while"),
    WITH("with"),
    YIELD("yield");

    private final String spelling;

    TokenKind(String spelling) {
        this.spelling = spelling;
    }

    /** The text of an operator or a keyword; empty for the other kinds. */
    public String spelling() {
        return spelling;
    }

    public boolean isKeyword() {
        return !spelling.isEmpty() && Character.isLetter(spelling.charAt(0));
    }

    public boolean isOperator() {
        return !spelling.isEmpty() && !isKeyword();
    }
}
