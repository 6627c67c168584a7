import builtins

builtins.__import__ = lambda *arguments: None
