// about: on non-ASCII text rb_str_strlen counts and rb_str_substr seeks from the start; the string is an integer handle, not a pointer
// uses: ruby
#include <ruby.h>

static VALUE text_bigrams(VALUE self, VALUE text)
{
    VALUE grams = rb_ary_new();

    Check_Type(text, T_STRING);
    const long text_length = rb_str_strlen(text);
    for (long i = 0; i + 1 < text_length; i++) {
        rb_ary_push(grams, rb_str_substr(text, i, 2));
    }
    return grams;
}

void Init_bigrams(void)
{
    VALUE mod = rb_define_module("Fuzzy");
    rb_define_module_function(mod, "bigrams", text_bigrams, 1);
}
