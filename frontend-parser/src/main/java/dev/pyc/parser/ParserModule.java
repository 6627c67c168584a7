package dev.pyc.parser;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import dev.pyc.api.stage.Parser;
import dev.pyc.api.stage.StatementSyntax;
import dev.pyc.api.stage.SyntaxValidator;
import dev.pyc.parser.validate.PythonSyntaxValidator;

/** Provides the default {@link Parser} and {@link SyntaxValidator}. A plugin may replace them, or add statements. */
public final class ParserModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), StatementSyntax.class);
        OptionalBinder.newOptionalBinder(binder(), Parser.class).setDefault().to(PythonParser.class);
        OptionalBinder.newOptionalBinder(binder(), SyntaxValidator.class)
                .setDefault()
                .to(PythonSyntaxValidator.class);
    }
}
