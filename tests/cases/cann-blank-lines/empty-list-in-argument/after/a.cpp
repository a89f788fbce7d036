#define TEXT(x) #x
const char* text = TEXT(list = {
});
