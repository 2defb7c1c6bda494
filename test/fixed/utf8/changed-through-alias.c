// about: the measured pointer is const and never assigned, but a function called in the body appends to the same buffer
// uses: glib-2.0
// run: same
#include <glib.h>
#include <stdio.h>

typedef struct {
    char pending[256];
    int played;
} Player;

static void play_key(Player *player, gunichar key)
{
    player->played++;
    if (key == 0x21BB)
        g_strlcat(player->pending, "éé", sizeof player->pending);
}

void play_all(Player *player, const char *keys)
{
    const char *p = keys;

    const glong keys_length = g_utf8_strlen(keys, -1);
    for (glong done = 0; done < keys_length; done++) {
        play_key(player, g_utf8_get_char(p));
        p = g_utf8_next_char(p);
    }
}

int main(void)
{
    Player player = {"a↻ü↻", 0};

    play_all(&player, player.pending);
    printf("%d %s\n", player.played, player.pending);
    return 0;
}
