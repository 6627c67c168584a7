package dev.pyc.parser;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import dev.pyc.api.stage.Parser;
import dev.pyc.api.stage.StatementSyntax;

/** Provides the default {@link Parser}, which a plugin may replace or add statements to. */
public final class ParserModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), StatementSyntax.class);
        OptionalBinder.newOptionalBinder(binder(), Parser.class).setDefault().to(PythonParser.class);
    }
}
