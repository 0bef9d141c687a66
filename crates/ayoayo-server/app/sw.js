const BUILD = {"version":"67d656c39482","files":["app.webmanifest","assets/AnalysisPage-Cj3TLAsR.js","assets/Games-dubGq8Oz.js","assets/Learn-C8JYNjhm.js","assets/NeedsServer-B2863vRE.js","assets/NewOnlineGame-DUh0cMlt.js","assets/OnlinePage-DmtVgnr9.js","assets/Puzzles-hoDp-ojl.js","assets/ReviewPage-D2sJ0WFf.js","assets/Rules-W9_zIavM.js","assets/ShareLink-330QSvtN.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/api-BI6k1nxG.js","assets/awari-HmbnxJTB.ayon","assets/ayoayo-e7btmulj.ayon","assets/build-tables-CsKb6PLk.js","assets/en-later-BmZI3hic.js","assets/endodoi-BX01XjfF.ayon","assets/engine-bt_jlzOm.wasm","assets/engine-simd-7QCAGHLk.wasm","assets/http-C6K6EVFH.js","assets/index-D_rPApzy.js","assets/jerin-Be5iEh7v.ayon","assets/kalah-Dm1Vk4pz.ayon","assets/layli-goobalay-CzabLzOt.ayon","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-DiW99jtJ.wasm","assets/server-7bprdHow.js","assets/style-DgDE0v-q.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/worker-CZitgeEE.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const cachePrefix = `ayoayo ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;
function addressOf(file) {
	return file === "index.html" ? "./" : file;
}
async function cacheApp() {
	// The page names the build of the engine that this browser will never load.
	const unusedFile = new URL(self.location.href).searchParams.get("without");
	const requests = BUILD.files.filter((file) => !unusedFile || !file.endsWith(unusedFile)).map((file) => new Request(addressOf(file), { cache: "no-cache" }));
	const cache = await caches.open(cacheName);
	await cache.addAll(requests);
}
async function replaceOlderVersions() {
	for (const name of await caches.keys()) {
		if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
	}
	await self.clients.claim();
}
async function cachedOrFetched(file, request) {
	const cached = await caches.match(addressOf(file), {
		cacheName,
		ignoreVary: true
	});
	return cached ?? fetch(request);
}
self.addEventListener("install", (event) => event.waitUntil(cacheApp()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const [address = ""] = request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (request.method === "GET" && BUILD.files.includes(file)) event.respondWith(cachedOrFetched(file, request));
});

