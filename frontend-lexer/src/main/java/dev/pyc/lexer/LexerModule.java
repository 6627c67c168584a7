package dev.pyc.lexer;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.OptionalBinder;
import dev.pyc.api.stage.Lexer;

/** Provides the default {@link Lexer}, which a plugin may replace. */
public final class LexerModule extends AbstractModule {
    @Override
    protected void configure() {
        OptionalBinder.newOptionalBinder(binder(), Lexer.class).setDefault().to(PythonLexer.class);
    }
}
