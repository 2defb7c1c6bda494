# GLib, GObject and glibmm.
models:
  - {name: g_utf8_offset_to_pointer, walks: 0, offset: 1, returns: position, from: 0, pure: true,
     step: "g_utf8_next_char({0})"}
  - {name: g_utf8_substring, walks: 0, offset: [1, 2], returns: fresh}
  - {name: g_utf8_strncpy, walks: 1, offset: 2}
  - {name: [g_utf8_strlen, g_utf8_pointer_to_offset], scans: 0, limit: 1, counts: true, decodes: true}
  - {name: [g_utf8_get_char, g_utf8_find_next_char, g_utf8_prev_char], decodes: true, pure: true}
  - {name: g_strlcat, scans: 0, writes: 0, appends: 0, leaf: true}
  - {name: g_str_has_suffix, scans: 0, pure: true}
  - name: [g_str_has_prefix, g_unichar_isalpha, g_unichar_isalnum, g_unichar_isdigit, g_unichar_isspace,
           g_unichar_isupper, g_unichar_islower, g_unichar_ispunct, g_unichar_toupper, g_unichar_tolower]
    pure: true

  - {name: Glib::ustring, class: string, small-buffer: 15}
  - {name: ["Glib::ustring::operator[]", Glib::ustring::at], walks: this, offset: 0, element: true, validates: true}
  - name: [Glib::ustring::substr, Glib::ustring::insert, Glib::ustring::erase, Glib::ustring::replace,
           Glib::ustring::compare]
    walks: this
    offset: 0
  - {name: Glib::ustring::ustring, walks: 0, offset: 1, if-class: Glib::ustring}
  - name: [Glib::ustring::find, Glib::ustring::rfind, Glib::ustring::find_first_of,
           Glib::ustring::find_first_not_of, Glib::ustring::find_last_of]
    walks: this
    offset: 1
    reads: 0
  - {name: [Glib::ustring::size, Glib::ustring::length], scans: this, counts: true, decodes: true}
  - {name: Glib::ustring::substr, slices: 1}
  - {name: Glib::operator+, reads: [0, 1], joins: true}
  - {name: [Glib::operator==, Glib::operator!=], compares: [0, 1], pure: true}
  - {name: Glib::operator<<, reads: 1}
  - {name: [Glib::Unicode::isupper, Glib::Unicode::islower, Glib::Unicode::isspace, Glib::Unicode::isalpha,
            Glib::Unicode::isdigit], pure: true}

  - {name: [g_intern_string, g_intern_static_string, g_quark_to_string, g_type_name,
            g_param_spec_get_name, _GParamSpec::name], returns: interned, pool: glib}
  - {name: g_ref_string_new_intern, returns: interned, pool: glib-ref-string}
  - {name: g_string_chunk_insert_const, returns: interned, pool: glib-chunk, pool-argument: 0}
  - {name: g_string_chunk_new, allocates: true}
  - {name: g_intern_string, copies: 0, instead: g_intern_static_string}
  - {name: g_quark_from_string, copies: 0, pool: glib, instead: g_quark_from_static_string}
  - {name: g_value_set_string, copies: 1, instead: g_value_set_static_string}
  - {name: g_source_set_name, copies: 1, instead: g_source_set_static_name}
  - {name: g_bytes_new, copies: 0, instead: g_bytes_new_static}
  - {name: [g_intern_static_string, g_quark_from_static_string], keeps: 0}
  - {name: [g_value_set_static_string, g_source_set_static_name], keeps: 1, kept-in: 0,
     kept-until: [g_value_unset, g_value_reset, g_value_set_string]}
  - {name: g_bytes_new_static, keeps: 0, returns: borrower}
  - {name: g_memory_input_stream_new_from_data, keeps: 0, frees: 0}
  - {name: g_memory_input_stream_add_data, keeps: 1, frees: 1, kept-in: 0, kept-until: g_object_unref}
  - {name: [g_module_unload, g_module_check_init], unloads: true}
  - {name: g_module_close, closes-module: true}

  - {name: [g_strdup, g_strdup_inline, g_string_new], duplicates: 0, leaf: true}
  - {name: g_strdup_printf, duplicates: 0, format: 0, leaf: true}
  - {name: [g_strconcat, g_strjoin], joins: true, reads: [0, 1], leaf: true}
  - {name: g_strndup, limit: 1, leaf: true}
  - name: [g_string_append, g_string_append_c, g_string_append_c_inline, g_string_append_len, g_string_append_len_inline,
           g_string_append_unichar]
    appends: 0
    leaf: true
  - {name: g_string_append_printf, appends: 0, format: 1, leaf: true}
  - {name: [g_string_prepend, g_string_prepend_c, g_string_insert, g_string_erase], shifts: 0, leaf: true}
  - {name: [g_string_prepend, g_string_prepend_c, g_string_insert], inserts: true}
  - {name: [g_string_truncate, g_string_truncate_inline], cuts: 1, leaf: true}
  - {name: [g_string_assign, g_string_printf], into: 0, leaf: true}
  - name: [g_strndup, g_strconcat, g_strjoin, g_strjoinv, g_strsplit, g_strsplit_set, g_build_filename,
           g_path_get_basename, g_path_get_dirname, g_ascii_strdown, g_ascii_strup, g_utf8_strdown,
           g_utf8_strup, g_utf8_casefold, g_ref_string_new, g_string_chunk_insert, g_value_dup_string,
           g_key_file_get_string]
    returns: fresh
  - {name: [g_getenv, gtk_entry_get_text, g_value_get_string], returns: external}
  - {name: [g_getenv, g_path_get_basename, g_path_get_dirname], short: true}
  - {name: [gtk_entry_get_text, gtk_editable_get_text, gtk_label_get_text, g_key_file_get_string, pango_layout_get_text],
     gives: utf8}
  - name: [gtk_text_buffer_get_text, gtk_text_buffer_get_slice, gtk_text_iter_get_text, gtk_text_iter_get_slice,
           gtk_clipboard_wait_for_text, poppler_page_get_text]
    returns: fresh
    unbounded: true
    gives: utf8
  - name: [g_filename_display_name, g_filename_display_basename, g_filename_to_utf8, g_locale_to_utf8, g_utf16_to_utf8,
           g_ucs4_to_utf8, g_utf8_make_valid]
    returns: fresh
    gives: utf8
  - {name: g_file_load_contents, unbounded: true, writes: 2, into: 2}
  - {name: g_file_get_contents, unbounded: true, writes: 1, into: 1}
  - {name: [g_io_channel_read_line, g_io_channel_read_to_end], unbounded: true, writes: 1, into: 1}
  - {name: [g_data_input_stream_read_line, g_mapped_file_get_contents], unbounded: true}
  - {name: [gtk_label_set_text, gtk_entry_set_text, gtk_window_set_title, pango_layout_set_text], takes-utf8: 1}
  # These copy what they need of a table.
  - name: [g_action_map_add_action_entries, g_application_add_main_option_entries, g_option_context_add_main_entries,
           g_option_group_add_entries, gtk_action_group_add_actions, gtk_action_group_add_toggle_actions]
    reads: 1
  - {name: [gtk_application_set_accels_for_action, gtk_drag_dest_set, gtk_drag_source_set], reads: 2}
  - {name: gtk_target_list_new, reads: 0}
  - {name: [g_malloc, g_malloc0], allocates: true, leaf: true}
  - {name: g_realloc, allocates: true, writes: 0, leaf: true}
  - {name: [g_free, g_free_sized, g_strfreev, g_ref_string_release], frees: 0, leaf: true}
  - {name: [g_string_free, g_string_free_and_steal], frees: 0, returns: position, leaf: true}
  - {name: [g_strchug, g_strchomp, g_strdelimit, g_strreverse], writes: 0, returns: argument, from: 0}
  - {name: g_strlcpy, writes: 0, into: 0, copies: 1, limit: 2}
  - {name: g_snprintf, format: 2, writes: 0, into: 0, copies: 2, limit: 1}
  - {name: [g_strcmp0, g_str_equal, g_ascii_strcasecmp], compares: [0, 1], pure: true}
  - {name: [g_printerr, g_set_error, g_return_if_fail_warning], fails: true}
  - {name: g_print, format: 0, leaf: true}
  - {name: g_log, format: 2}

  - {name: [g_hash_table_new, g_hash_table_new_full], hashers: [0, 1], instead: [g_str_hash, g_str_equal]}
  - {name: [g_direct_hash, g_direct_equal], by-address: true}
  - name: [g_hash_table_insert, g_hash_table_replace, g_hash_table_add, g_list_append, g_list_prepend,
           g_slist_append, g_slist_prepend, g_ptr_array_add, g_queue_push_tail, g_queue_push_head]
    stores: 1
    container: 0
  - name: [g_hash_table_lookup, g_hash_table_lookup_extended, g_hash_table_contains, g_hash_table_remove]
    looks-up: 1
    container: 0
  - name: [g_list_find, g_list_index, g_list_remove, g_list_remove_all, g_slist_find, g_slist_index,
           g_slist_remove, g_ptr_array_remove, g_ptr_array_remove_fast, g_queue_find, g_queue_remove]
    searches: 1
    container: 0

  - {name: g_convert, latin1: 0, encoding: 3, encodings: [ISO-8859-1, ISO8859-1, LATIN1, ISO-8859-15]}
  - {name: [g_regex_new, g_regex_match_simple, g_regex_split_simple], builds: 0, class: pattern}
