// about: the loader's first message is printed after a second failure and a second dlerror have replaced it; a message printed at once is fine
#include <dlfcn.h>
#include <stdio.h>

void *load_codec(const char *preferred, const char *fallback)
{
    void *codec = dlopen(preferred, RTLD_NOW);
    if (codec)
        return codec;
    const char *first_reason = dlerror(); // may: static
    if ((codec = dlopen(fallback, RTLD_NOW)) != NULL) // may: static
        return codec;
    const char *second_reason = dlerror(); // expect: static-shared-buffer
    fprintf(stderr, "no codec: %s; %s\n", first_reason, second_reason); // may: static
    return NULL;
}

void *load_theme(const char *preferred, const char *fallback)
{
    void *theme = dlopen(preferred, RTLD_NOW);
    if (theme)
        return theme;
    fprintf(stderr, "%s\n", dlerror());
    if (!(theme = dlopen(fallback, RTLD_NOW)))
        fprintf(stderr, "%s\n", dlerror());
    return theme;
}
