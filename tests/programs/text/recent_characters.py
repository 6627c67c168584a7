"""Characters that Unicode 15.0 and 15.1 added or changed."""
import unicodedata

for c in "\U0001fa77\U00031350\U0002ebf0\U00011f57\U0001d2d3\U0001e030\U0001e4ee\U00013439\u10fc\u30fb\U00016b61":
    print(repr(c), c.isalpha(), c.islower(), ("a" + c).isidentifier(), end=" ")
    print(unicodedata.category(c), unicodedata.combining(c), unicodedata.numeric(c, None))
print(int("\U00011f54\U0001e4f2"))
