#include "online/invite_code.hpp"

#include <gmock/gmock.h>

#include "core/text.hpp"
#include "unit/online/loopback.hpp"

namespace gg::online {
namespace {

using ::testing::HasSubstr;

Invite home_invite() {
    return {{address("203.0.113.7"), address("192.168.1.20")}, kCodeSecret};
}

template <class Decode>
std::string refusal_by(Decode decode) {
    try {
        decode();
        return "accepted";
    } catch (const CodeError& error) {
        return error.what();
    }
}
std::string invite_refusal(const std::string& text) {
    return refusal_by([&] { decode_invite(text); });
}
std::string reply_refusal(const std::string& text) {
    return refusal_by([&] { decode_reply_code(text, kCodeSecret); });
}

TEST(InviteCode, ItsFormStaysTheSame) {
    EXPECT_EQ(encode_invite(home_invite()), "G00G40R40M30E209185GR38E1W801JR0E43W1A012H4V7TG");
    EXPECT_EQ(encode_reply_code(address("203.0.113.7:40000"), kCodeSecret),
              "R35G0W87KH0349DD9ZWE31VY");
}

TEST(InviteCode, ItHoldsAnyMixOfAddressesAndPorts) {
    const std::array choices{address("203.0.113.7"), address("10.0.0.1:1"), address("[::1]:1"),
                             address("2001:db8::5"), address("127.0.0.1:65535")};
    std::mt19937 random(1);
    for (int round = 0; round < 200; ++round) {
        Invite invite{.secret = RawCursor(random_bytes(random, 16)).take_array<16>()};
        invite.addresses.resize(1 + random() % kMaxInviteAddresses);
        for (NetAddress& chosen : invite.addresses) chosen = choices[random() % choices.size()];
        EXPECT_EQ(decode_invite(encode_invite(invite)), invite);
    }
}

TEST(InviteCode, ItSurvivesHowPeoplePaste) {
    const std::string code = encode_invite(home_invite());
    std::string misread = code;
    std::replace(misread.begin(), misread.end(), '0', 'O');
    std::replace(misread.begin(), misread.end(), '1', 'l');
    ASSERT_NE(misread, code);
    for (const std::string& pasted :
         {trim_lower(code), misread, " \t" + code + "\r\n", '"' + code + "\".",
          "```\n" + code + "\n```", "\u201C" + code + "\u201D\u00A0",
          code.substr(0, 9) + "-\n> " + code.substr(9)}) {
        EXPECT_EQ(decode_invite(pasted), home_invite()) << pasted;
    }
}

TEST(InviteCode, EveryCutAndEveryWrongCharacterIsCaught) {
    const std::string code = encode_invite(home_invite());
    const std::string reply = encode_reply_code(address("203.0.113.7"), kCodeSecret);
    for (const auto& [text, refusal] :
         {std::pair{code, &invite_refusal}, std::pair{reply, &reply_refusal}}) {
        EXPECT_EQ(refusal(text + "0"), kMistypedCode);
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (i > 0) {
                EXPECT_EQ(refusal(text.substr(0, i)), kMistypedCode);
            }
            for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
                if (wrong == text[i]) continue;
                EXPECT_EQ(refusal(std::string(text).replace(i, 1, 1, wrong)), kMistypedCode);
            }
        }
    }
}

TEST(InviteCode, ARefusalSaysWhy) {
    const NetAddress guest = address("203.0.113.7");
    EXPECT_THAT(invite_refusal(" \n"), HasSubstr("empty"));
    EXPECT_THAT(invite_refusal(std::string(1 << 20, 'G')), HasSubstr("too long"));
    EXPECT_THAT(invite_refusal(to_code_text("\x81 a new layout")), HasSubstr("newer version"));
    EXPECT_THAT(invite_refusal(encode_reply_code(guest, kCodeSecret)),
                HasSubstr("is a reply code"));
    EXPECT_THAT(reply_refusal(encode_invite(home_invite())), HasSubstr("is an invitation"));
    EXPECT_THAT(reply_refusal(encode_reply_code(guest, kLanSecret)), HasSubstr("different"));
}

TEST(InviteCode, ItMustNameOneMachine) {
    for (const char* text :
         {"0.0.0.0", "::", "224.0.0.1", "255.255.255.255", "ff02::1", "203.0.113.7:0"}) {
        EXPECT_THAT(invite_refusal(encode_invite({{address("10.0.0.1"), address(text)}})),
                    HasSubstr("cannot be used"));
        EXPECT_THAT(reply_refusal(encode_reply_code(address(text), kCodeSecret)),
                    HasSubstr("cannot be used"));
    }
}

TEST(InviteCode, GarbageWithAGoodChecksumIsRefusedOrUsable) {
    std::mt19937 random(2);
    for (int round = 0; round < 2000; ++round) {
        const std::string bytes = random_bytes(random, random() % 100);
        EXPECT_NE(invite_refusal(bytes), "accepted");
        EXPECT_NE(reply_refusal(to_code_text('\xC0' + bytes)), "accepted");

        const std::string code = to_code_text('\x80' + bytes);
        if (invite_refusal(code) != "accepted") continue;
        const Invite invite = decode_invite(code);
        EXPECT_THAT(invite.addresses, ::testing::Each(::testing::Truly(is_destination)));
        EXPECT_EQ(decode_invite(encode_invite(invite)), invite);
    }
}

TEST(ReplyCode, ItHoldsEitherFamily) {
    for (const NetAddress& guest : {address("203.0.113.7:1"), address("[2001:db8::5]:40000")})
        EXPECT_EQ(decode_reply_code(encode_reply_code(guest, kCodeSecret), kCodeSecret), guest);
}

}  // namespace
}  // namespace gg::online
