package dev.pyc.api.mir;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MirVerifierTest {
    private static List<String> faultsOf(String body) {
        String text = "declare @g(i64) -> (word) any func @f -> () { b0(%0: i64, %1: bool): " + body + " }";
        return MirVerifier.verify(MirTextTest.parse(text).functions().getFirst());
    }

    @Test
    void aLoopWithAGuardIsValid() {
        assertThat(faultsOf("""
                          jump b1(%0)
                        b1(%2: i64):
                          %3: i64, %4: bool = add_checked %2, %0
                          guard %4 else b2(%2)
                          jump b1(%3)
                        b2(%5: i64):
                          %6: word = call @g(%5)
                          return ()
                        """)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jump b1 b1: return () b1: return ()                                 | b1: the label is used twice
            jump b7                                                             | b0: there is no block b7
            guard %1 else b7 return ()                                          | b0: there is no block b7
            jump b0(%0, %1)                                                     | b0: it jumps to the entry
            jump b1(%1) b1(%2: i64): return ()                                  | edge to b1 needs [i64], not [bool]
            jump b1 b1(%2: i64): return ()                                      | edge to b1 needs [i64], not []
            %0: i64 = add 1, 2 return ()                                        | %0 is assigned twice
            %2: i64 = add %0, 1 %2: bool = eq %0, 1 return ()                   | %2 is assigned twice
            %2: i64 = add %2, 1 return ()                                       | %2 is not assigned on every path
            branch %1, b1, b2 b1: %2: bool = eq %0, 1 jump b2 b2: branch %2, b2, b2 | b2: %2 is not assigned on every
            %2: i64 = add %1, 1 return ()                                       | add needs [i64, i64], not [bool, i64]
            %2: i64 = lt %0, 1 return ()                                        | the result of lt needs [bool]
            %2: i64 = add_checked %0, 1 return ()                               | needs [i64, bool], not [i64]
            %2: word = call @g(%1) return ()                                    | the call of g needs [i64]
            call @g(%0) return ()                                               | the result of g needs [word]
            %2: i64 = load final r(%0, 0) return ()                             | a load needs [word, i64]
            store %0, mutable r(@x, 0)[%1] return ()                            | a store needs [word, i64, i64]
            %2: i64 = allocate 16 return ()                                     | an address needs [word]
            guard %0 else b1 return () b1: return ()                            | a guard needs [bool]
            branch %0, b1, b1 b1: return ()                                     | a branch needs [bool]
            switch %1 () else b1 b1: return ()                                  | a switch needs [i64]
            return (%0)                                                         | a return needs [], not [i64]
            guard %1 else b1 return () b1: unreachable                          | b1: an exit must just return
            guard %1 else b1 return () b1: %2: word = call @g(%0) return ()     | b1: %0 is not assigned on every path
            """)
    void eachBrokenInvariantIsNamed(String body, String fault) {
        assertThat(faultsOf(body))
                .singleElement()
                .asString()
                .startsWith("in f, block b")
                .contains(fault);
    }
}
