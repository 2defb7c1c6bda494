// about: each row keeps the pointer to one static buffer, so all rows show the last value; a copy per row is fine
// flags: -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct line_item {
    int cents;
    const char *price;
};

static const char *money(int cents)
{
    static char amount[24]; // may: static
    snprintf(amount, sizeof amount, "$%d.%02d", cents / 100, cents % 100);
    return amount;
}

static void print_receipt(struct line_item *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i].price = money(items[i].cents); // expect: static-shared-buffer
    for (int i = 0; i < count; i++)
        puts(items[i].price); // may: static
}

static void print_invoice(struct line_item *items, int count)
{
    for (int i = 0; i < count; i++)
        items[i].price = strdup(money(items[i].cents));
    for (int i = 0; i < count; i++) {
        puts(items[i].price);
        free((void *)items[i].price);
    }
}

int main(void)
{
    struct line_item items[] = {{199, NULL}, {1250, NULL}, {5, NULL}};
    print_receipt(items, 3);
    print_invoice(items, 3);
    return 0;
}
