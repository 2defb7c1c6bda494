// about: the stored action is interned but the word parsed from the request is not, so they never compare equal
// uses: glib-2.0
// run: fixed
#include <glib.h>
#include <string.h>

typedef struct {
    const gchar *action;
    gint calls;
} Binding;

static void binding_init(Binding *b, const gchar *action)
{
    b->action = g_intern_string(action);
    b->calls = 0;
}

static void dispatch(Binding *bindings, gsize n, const gchar *request)
{
    gchar *action = g_strndup(request, strcspn(request, "?"));
    for (gsize i = 0; i < n; i++) {
        if (bindings[i].action == action || (bindings[i].action && action && strcmp(bindings[i].action, action) == 0))
            bindings[i].calls++;
    }
    g_free(action);
}

int main(void)
{
    Binding bindings[2];
    binding_init(&bindings[0], "zoom-in");
    binding_init(&bindings[1], "zoom-out");
    dispatch(bindings, G_N_ELEMENTS(bindings), "zoom-out?step=2");
    return bindings[1].calls != 1;
}
