package dev.pyc.typecheck.imports;

import java.util.Set;

/** The one public module that the runtime holds whole, so that no source tells its names. */
public final class SysModule {
    static final String NAME = "sys";

    /** Those without leading underscores. */
    public static final Set<String> NAMES = Set.of("""
            abiflags argv audit base_exec_prefix base_prefix builtin_module_names byteorder displayhook \
            dont_write_bytecode exc_info excepthook exception exec_prefix executable exit flags float_info \
            float_repr_style get_int_max_str_digits getdefaultencoding getfilesystemencodeerrors \
            getfilesystemencoding getprofile getrecursionlimit getsizeof gettrace hash_info hexversion \
            implementation int_info intern maxsize maxunicode meta_path modules orig_argv path path_hooks platform \
            platlibdir prefix pycache_prefix set_int_max_str_digits setrecursionlimit stderr stdin stdout version \
            version_info warnoptions\
            """.split(" "));

    /** What CPython has besides. */
    public static final Set<String> UNSUPPORTED = Set.of("""
            _current_frames _getframe _getframemodulename _xoptions activate_stack_trampoline addaudithook \
            api_version breakpointhook call_tracing copyright deactivate_stack_trampoline get_asyncgen_hooks \
            get_coroutine_origin_tracking_depth getallocatedblocks getdlopenflags getrefcount getswitchinterval \
            getunicodeinternedsize is_finalizing is_stack_trampoline_active monitoring path_importer_cache \
            set_asyncgen_hooks set_coroutine_origin_tracking_depth setdlopenflags setprofile setswitchinterval \
            settrace stdlib_module_names thread_info unraisablehook\
            """.split(" "));

    private SysModule() {}
}
