package dev.pyc.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.pyc.api.core.CorePrinter;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.DiagnosticRenderer;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.ModuleFinder;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.frontend.Sources.Case;
import dev.pyc.typecheck.imports.ProgramLoader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** From syntax trees to the core language, against a miniature library. */
class DesugarTest {
    private static final Map<String, String> LIBRARY =
            Map.of("builtins", """
            __fused__ = ("any",)
            def any(iterable):
                for item in iterable:
                    if item:
                        return True
                return False
            """, "shapes", """
            from __future__ import annotations
            from _native_shapes import area
            TYPE_CHECKING = False
            if TYPE_CHECKING:
                import typing
            __all__ = ["area", "pow"]
            def pow(x: typing.Any): pass
            def _load(): import codecs
            def encoded(): _load()
            """, "typing", "", "codecs", "");

    private static final Map<String, String> USER = Map.of(
            "pack", "__all__ = ['listed']",
            "pack.listed", "from . import sibling",
            "pack.sibling", "",
            "pack.other", "",
            "single", "");

    private static final ModuleFinder FINDER = new ModuleFinder() {
        @Override
        public Optional<ParsedModule> find(String name) {
            return Optional.ofNullable(LIBRARY.getOrDefault(name, USER.get(name)))
                    .map(text -> module(name, text));
        }

        @Override
        public List<String> submodules(String name) {
            return USER.keySet().stream()
                    .filter(inner -> inner.startsWith(name + "."))
                    .sorted()
                    .toList();
        }
    };

    private static ParsedModule module(String name, String text) {
        SourceFile file = new SourceFile(name + ".py", text);
        return new ParsedModule(name, file, Sources.parse(text), name.equals("pack"), LIBRARY.containsKey(name));
    }

    private static CoreProgram load(String source, boolean lenient, Diagnostics warnings) {
        CompileOptions options = new CompileOptions(true, false, "generic", lenient, false, List.of(), Map.of());
        return new ProgramLoader(options, warnings, null).load(module(ParsedModule.MAIN, source), FINDER);
    }

    private static CoreProgram load(String lines) {
        return load(lines.replace("; ", "\n") + "\n", false, Diagnostics.IGNORE);
    }

    static List<Case> cores() throws IOException {
        return Sources.cases("core.txt");
    }

    static List<Case> faults() throws IOException {
        return Sources.cases("faults.txt");
    }

    @ParameterizedTest
    @MethodSource("cores")
    void translatesToTheCore(Case example) {
        CoreProgram program = load(example.source(), false, Diagnostics.IGNORE);

        assertThat(CorePrinter.print(program.module(CoreProgram.MAIN))).isEqualTo(example.expected());
    }

    @ParameterizedTest
    @MethodSource("faults")
    void explainsFaults(Case example) {
        StringBuilder said = new StringBuilder();
        try {
            load(
                    example.source(),
                    example.title().contains("--lenient"),
                    d -> said.append(DiagnosticRenderer.render(d)));
        } catch (CompileError error) {
            said.append(error.getMessage());
        }

        assertThat(said.toString()).isEqualTo(example.expected());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            def f(): import single             | single
            import pack.other                  | pack pack.other
            from pack import other             | pack pack.other
            from pack import *                 | pack pack.listed pack.sibling
            import shapes                      | shapes
            import shapes; shapes.encoded()    | shapes codecs
            import shapes; print(shapes)       | shapes codecs
            type T = int                       | typing
            __import__('single')               | single
            __import__('pack.' + input())      | pack.listed pack pack.sibling pack.other
            name = 'single'; __import__(name)  | single
            'a'.encode('UTF-8')                | ``
            'a'.encode('koi8-r')               | codecs
            """)
    void loadsWhatMayBeImported(String source, String expected) {
        assertThat(load(source).modules().keySet())
                .containsExactlyInAnyOrderElementsOf(
                        Splitter.on(' ').omitEmptyStrings().split("builtins __main__ " + expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pass                                 | true  | true
            import builtins; builtins.len        | true  | true
            import builtins; builtins.pow = 1    | false | false
            from shapes import *                 | false | true
            from single import *                 | true  | true
            globals()['y']                       | true  | false
            globals()['pow'] = 1                 | false | false
            vars().update(pow=1)                 | false | false
            import sys; sys.modules              | false | false
            def f(): return x                    | true  | false
            class C: x = x                       | true  | false
            """)
    void assumesOnlyWhatTheProgramCannotChange(String source, boolean startsAsBuiltin, boolean isLocal) {
        String core = CorePrinter.print(
                load(source + "; x = pow(2)").module(CoreProgram.MAIN).body());

        assertThat(core.contains("@pow")).as(core).isEqualTo(startsAsBuiltin);
        assertThat(core.contains("global x")).as(core).isEqualTo(!isLocal);
    }
}
