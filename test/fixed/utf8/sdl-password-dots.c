// about: SDL_utf8strlen rescans the same field text once per dot drawn
#include <stddef.h>

typedef struct SDL_Renderer SDL_Renderer;
typedef struct SDL_Rect { int x, y, w, h; } SDL_Rect;
size_t SDL_utf8strlen(const char *str);
int SDL_RenderFillRect(SDL_Renderer *renderer, const SDL_Rect *rect);

struct text_field {
    const char *value;
    int left, top;
};

void draw_masked(SDL_Renderer *renderer, const struct text_field *field)
{
    SDL_Rect dot = {field->left, field->top, 6, 6};

    const size_t value_length = SDL_utf8strlen(field->value);
    for (size_t shown = 0; shown != value_length; ++shown) {
        SDL_RenderFillRect(renderer, &dot);
        dot.x += 10;
    }
}
