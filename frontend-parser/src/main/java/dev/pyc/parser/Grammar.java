package dev.pyc.parser;

import dev.pyc.api.stage.StatementSyntax;
import java.util.Map;

/**
 * The parts of the parser of one file, which call one another through this object.
 *
 * <p>The parts decide by looking ahead, so parsing takes linear time. An assignment target is read as an expression and
 * then converted. Only a {@code with} statement that opens with a parenthesis, a plugin's statement and the search
 * for a good error message read tokens twice.
 */
final class Grammar {
    final StatementParser statements;
    final SimpleStatementParser simpleStatements;
    final ImportParser imports;
    final AssignmentParser assignments;
    final DefinitionParser definitions;
    final ParameterParser parameters;
    final PatternParser patterns;
    final TargetParser targets;
    final ExpressionParser expressions;
    final PrimaryParser primaries;
    final DisplayParser displays;
    final ArgumentParser arguments;
    final StringParser strings;
    final PluginStatements plugins;
    final Mistakes mistakes;
    final Slips slips;

    Grammar(TokenStream in, Map<String, StatementSyntax> addedStatements) {
        statements = new StatementParser(in, this);
        simpleStatements = new SimpleStatementParser(in, this);
        imports = new ImportParser(in);
        assignments = new AssignmentParser(in, this);
        definitions = new DefinitionParser(in, this);
        parameters = new ParameterParser(in, this);
        patterns = new PatternParser(in, this);
        targets = new TargetParser(in, this);
        expressions = new ExpressionParser(in, this);
        primaries = new PrimaryParser(in, this);
        displays = new DisplayParser(in, this);
        arguments = new ArgumentParser(in, this);
        strings = new StringParser(in, this);
        plugins = new PluginStatements(in, this, addedStatements);
        mistakes = new Mistakes(in, this);
        slips = new Slips(in);
    }
}
