/* What Unicode 15.0 and 15.1 added or changed. Python 3.13 has those, but libunistring 1.0 stops at Unicode 14. */
#include "internal.h"

uint32_t pyc_unicode_stand_in(uint32_t c) {
    switch (c) {
    case 0x2FFC ... 0x2FFF: case 0x31EF: case 0x1F6DC: case 0x1F774 ... 0x1F776: case 0x1F77B ... 0x1F77F: case 0x1F7D9:
    case 0x1FA75 ... 0x1FA77: case 0x1FA87 ... 0x1FA88: case 0x1FAAD ... 0x1FAAF: case 0x1FABB ... 0x1FABD:
    case 0x1FABF: case 0x1FACE ... 0x1FACF: case 0x1FADA ... 0x1FADB: case 0x1FAE8: case 0x1FAF7 ... 0x1FAF8:
        return 0xA6; /* broken bar */
    case 0x1DF25 ... 0x1DF2A:
        return 0x138; /* latin small letter kra */
    case 0x1123F ... 0x11240: case 0x11F02: case 0x11F04 ... 0x11F10: case 0x11F12 ... 0x11F33: case 0x1342F:
    case 0x13441 ... 0x13446: case 0x1B132: case 0x1B155: case 0x1E4D0 ... 0x1E4EA: case 0x2B739:
    case 0x2EBF0 ... 0x2EE5D: case 0x31350 ... 0x323AF:
        return 0x1BB; /* latin letter two with stroke */
    case 0x10FC: case 0xA7F2 ... 0xA7F4: case 0xAB69: case 0x1E030 ... 0x1E06D:
        return 0x2B0; /* modifier letter small h */
    case 0x1E4EB:
        return 0x2BB; /* modifier letter turned comma */
    case 0x1E08F: case 0x1E4EF:
        return 0x300; /* combining grave accent */
    case 0x1E4EC ... 0x1E4ED:
        return 0x315; /* combining comma above right */
    case 0x10EFD ... 0x10EFF: case 0x1E4EE:
        return 0x316; /* combining grave accent below */
    case 0xECE: case 0x11241: case 0x11F00 ... 0x11F01: case 0x11F36 ... 0x11F3A: case 0x11F40: case 0x13440:
    case 0x13447 ... 0x13455:
        return 0x34F; /* combining grapheme joiner */
    case 0x11B00 ... 0x11B09: case 0x11F43 ... 0x11F4F:
        return 0x55A; /* armenian apostrophe */
    case 0xCF3: case 0x11F03: case 0x11F34 ... 0x11F35: case 0x11F3E ... 0x11F3F:
        return 0x903; /* devanagari sign visarga */
    case 0x11F42:
        return 0x94D; /* devanagari sign virama */
    case 0x11F41:
        return 0x1715; /* tagalog sign pamudpod */
    case 0x13439 ... 0x1343F:
        return 0x200E; /* left-to-right mark */
    case 0x11F50 ... 0x11F59: case 0x1E4F0 ... 0x1E4F9:
        return 0x966 + c % 16; /* the devanagari digits */
    case 0x1D2C0 ... 0x1D2D3:
        return c + 0x20; /* the mayan numerals */
    default:
        return c;
    }
}
